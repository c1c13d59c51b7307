import { PageHost } from './host'

/** Runs before the page's own script, as the desktop's preload does. */
window.sagaTurn = new PageHost(document.getElementById('view')?.textContent ?? '', () => localStorage)
