import { join, sep } from 'node:path'

export const SCHEME = 'app'
export const APP_PAGE = `${SCHEME}://saga-keeper/`

const parsed = (url: string): URL | null => (URL.canParse(url) ? new URL(url) : null)

/** Compares protocol and host, since the origin of an app: address is "null", like that of any file. */
export const isWithin = (page: string, url: string | undefined): boolean => {
  const [ours, theirs] = [new URL(page), parsed(url ?? '')]
  return theirs?.protocol === ours.protocol && theirs.host === ours.host
}

/** The address to hand to the system's browser, if it is safe to. */
export const externalLink = (url: string): string | undefined => {
  const link = parsed(url)
  return link?.protocol === 'https:' ? link.href : undefined
}

/** The file that an address names, unless it lies outside the folder. The build's names need no decoding. */
export const fileFor = (folder: string, url: string): string | undefined => {
  if (!isWithin(APP_PAGE, url)) return undefined
  const { pathname } = new URL(url)
  const file = join(folder, pathname === '/' ? 'index.html' : pathname)
  return file.startsWith(folder + sep) ? file : undefined
}
