import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { BIN, type Host, launch } from './launch'
import { asProcess, terminalIn } from './terminal'

const folder = temporaryFolder()
const { ok, refusal } = terminalIn(folder, asProcess)
let host: Host
let port: string

beforeAll(async () => {
  await ok('new', 'Ash.saga')
  host = await launch(folder, [BIN, 'serve', 'Ash.saga'])
  port = new URL(host.origin).port
})
afterAll(() => host.stop())

/** Unlike `fetch`, this sends the path and the headers just as they are given. */
const ask = (path: string, headers = {}, body?: string) =>
  new Promise<{ status; headers; body }>((resolve, reject) =>
    request(
      host.origin,
      { path, headers, method: body === undefined ? 'GET' : 'POST', agent: false },
      async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(body),
  )

const post = (headers = {}, body = '{"method":"saga.status"}') =>
  ask('/api/call', { Authorization: `Bearer ${host.token}`, ...headers }, body)

test('it opens the saga named, and sees what the command line writes meanwhile', async () => {
  expect(host.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{32,}$/)
  expect(await host.call('saga.status')).toMatchObject({ name: 'Ash', path: join(folder, 'Ash.saga') })
  await ok('call', 'Ash.saga', 'people.add', '{"profile":{"name":"Hamo"}}')
  expect(await host.call('people.list')).toMatchObject([{ name: 'Hamo' }])
})

test('the page comes with a content security policy, and without the token', async () => {
  const { status, headers, body } = await ask('/')
  expect(status).toBe(200)
  expect(headers['content-security-policy']).toContain("default-src 'self';")
  expect(body).toContain('Saga Keeper')
  expect(body).not.toContain(host.token)
})

test('a call needs this launch’s token', async () => {
  const other = await launch(folder, [BIN, 'serve'])
  // Windows has no signal that lets a process tidy up.
  expect(await other.stop()).toBe(process.platform === 'win32' ? null : 0)
  for (const Authorization of ['', 'Bearer', `Bearer ${other.token}`])
    expect((await post({ Authorization })).status).toBe(401)
})

test('only its own Host and Origin are answered', async () => {
  expect((await post({ Origin: host.origin })).status).toBe(200)
  expect((await post({ Host: `localhost:${port}`, Origin: `http://localhost:${port}` })).status).toBe(200)
  for (const headers of [
    { Host: `example.org:${port}` },
    { Origin: 'null' },
    { Origin: 'http://127.0.0.1:1' },
  ]) {
    expect((await post(headers)).status).toBe(403)
    expect((await ask('/', headers)).status).toBe(403)
  }
})

test.each([
  '/package.json',
  '/../cli/index.js',
  '/%2e%2e/cli/index.js',
  '/..%2fcli%2findex.js',
  '/..\\cli\\index.js',
])('%s is not served', async (path) => expect((await ask(path)).status).toBeOneOf([400, 404]))

test('a bad call gets a refusal, and the host goes on', async () => {
  const answers = [
    await post({}, '{"method":'),
    await post({}, 'null'),
    await post({ 'Content-Length': 2 ** 30 }),
    await post({}, '{"method":"constructor"}'),
  ]
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 413, 200])
  for (const { body } of answers)
    expect(JSON.parse(body)).toMatchObject({ ok: false, error: { kind: 'refused' } })
  expect((await post()).status).toBe(200)
  expect(host.errors()).toBe('')
})

test('a port in use or a missing saga is refused', async () => {
  expect(await refusal('serve', '--port', port)).toContain(`Port ${port} is in use`)
  expect(await refusal('serve', 'lost.saga')).toContain('lost.saga')
})
