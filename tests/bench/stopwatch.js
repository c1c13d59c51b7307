// Runs in the page. It times a click or a key until the frame that shows the last change to the page.
const QUIET_MS = 200

let calls = 0
let stirredAt = 0
let paintedAt = 0

/** A task that is posted from a frame's callback runs once the frame has been painted. */
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then))

const send = window.fetch
window.fetch = async (...args) => {
  calls++
  const response = await send(...args)
  const body = response.text().finally(() => {
    calls--
    stirredAt = performance.now()
  })
  return Object.assign(response, { text: () => body, json: () => body.then(JSON.parse) })
}

new MutationObserver(() => {
  stirredAt = Infinity
  afterPaint(() => (stirredAt = paintedAt = performance.now()))
}).observe(document, { subtree: true, childList: true, characterData: true })

window.settled = async () => {
  stirredAt = performance.now()
  while (calls || performance.now() - stirredAt < QUIET_MS) await new Promise((next) => setTimeout(next, 20))
}

window.timeOf = async (act) => {
  const start = performance.now()
  act()
  await window.settled()
  if (paintedAt < start) throw new Error('Nothing changed on the page.')
  return paintedAt - start
}

/** For each key, the time until its letter was painted. */
window.keys = []
addEventListener(
  'keydown',
  ({ timeStamp }) => afterPaint(() => window.keys.push(performance.now() - timeStamp)),
  true,
)
