import { IMPORT_LIMITS, type Source } from '#shared/contract/imports'

export const sourceFrom = (file: File): Promise<Source> =>
  new Promise((resolve, reject) => {
    const limit = /\.json$/i.test(file.name) ? IMPORT_LIMITS.sagaMegabytes : IMPORT_LIMITS.megabytes
    if (file.size > limit * 1024 * 1024)
      return reject(new Error(`${file.name} is over the limit of ${limit} MB. Import it in parts.`))
    const reader = new FileReader()
    reader.onload = () =>
      resolve({ name: file.name, base64: String(reader.result).split('base64,')[1] ?? '' })
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose files, not a folder.`))
    reader.readAsDataURL(file)
  })
