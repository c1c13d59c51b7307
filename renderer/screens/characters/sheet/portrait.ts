import { Refusal } from '#shared/refusal'

const LARGEST_FILE_MB = 20
/** Three by four, and sharp in print at the size of a sheet's corner. */
const KEPT = { width: 360, height: 480 }

/** A picture as the saga keeps it: a small JPEG, as base64. */
export const scaledDown = async (file: File): Promise<string> => {
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    throw new Refusal(`${file.name} is larger than ${LARGEST_FILE_MB} MB. Choose a smaller picture.`)
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal(`${file.name} cannot be read as a picture. Choose a JPEG, PNG, WebP or GIF.`)
  })
  const scale = Math.min(1, KEPT.width / picture.width, KEPT.height / picture.height)
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(picture.width * scale)
  canvas.height = Math.ceil(picture.height * scale)
  paint(canvas, picture)
  return canvas.toDataURL('image/jpeg', 0.85).replace(/^.*,/, '')
}

/** The page may load no `data:` address, so a portrait is drawn. */
export const draw = async (canvas: HTMLCanvasElement, base64: string): Promise<void> => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
  const picture = await createImageBitmap(new Blob([bytes]))
  canvas.width = picture.width
  canvas.height = picture.height
  paint(canvas, picture)
}

/** On white, since a JPEG turns what is transparent to black. */
const paint = (canvas: HTMLCanvasElement, picture: ImageBitmap): void => {
  const pen = canvas.getContext('2d')
  if (!pen) return
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height)
}
