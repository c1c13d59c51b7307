import { type Session, shell, type WebContents } from 'electron'
import { externalLink, isWithin } from './addresses'

const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'

export const guardSession = (session: Session): void => {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)))
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission))
  // On Windows and Linux the spellchecker would fetch dictionaries, even when it is off. Port 0 leads nowhere.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerDictionaryDownloadURL('http://127.0.0.1:0/')
}

const openOutside = (url: string): void => {
  const link = externalLink(url)
  if (link) void shell.openExternal(link)
}

/** The window only ever shows the app. A link to the web opens in the system's browser. */
export const guardContents = (contents: WebContents, page: string): void => {
  contents.on('will-navigate', (event) => {
    // The page reloading itself is a navigation too.
    if (isWithin(page, event.url)) return
    event.preventDefault()
    openOutside(event.url)
  })
  contents.setWindowOpenHandler(({ url }) => {
    openOutside(url)
    return { action: 'deny' }
  })
}
