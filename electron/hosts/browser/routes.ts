import type { HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { createHash, timingSafeEqual } from 'node:crypto'
import type { Dispatcher } from '#saga/dispatcher'
import { answer } from '../answer'
import { refused } from '../failure'
import { PAGE_HEADERS } from '../page-headers'
import { RENDERER } from '../surroundings'

const BODY_LIMIT_MB = 256

/** Another name that resolves to this machine, or a page from elsewhere, is a stranger. */
const isOurs = (port: number | undefined, host = '', origin = `http://${host}`): boolean =>
  ['127.0.0.1', 'localhost'].some((name) => host === new URL(`http://${name}:${port}`).host) &&
  origin === `http://${host}`

/** Of one length, whatever the text, so that two can be compared in constant time. */
const digest = (text = ''): Buffer => createHash('sha256').update(text).digest()

/** The pages hold nothing of the GM's and need no token. Every call does. */
export const routes = (session: Dispatcher, token: string): Hono<{ Bindings: HttpBindings }> =>
  new Hono<{ Bindings: HttpBindings }>()
    .use(async (c, next) => {
      for (const [name, value] of Object.entries(PAGE_HEADERS)) c.header(name, value)
      if (isOurs(c.env.incoming.socket.localPort, c.req.header('Host'), c.req.header('Origin'))) return next()
      return c.json(refused('Saga Keeper answers only its own page.'), 403)
    })
    .post(
      '/api/call',
      async (c, next) => {
        if (timingSafeEqual(digest(`Bearer ${token}`), digest(c.req.header('Authorization')))) return next()
        return c.json(
          refused('This page is out of date. Open the address that Saga Keeper last printed.'),
          401,
        )
      },
      bodyLimit({
        maxSize: BODY_LIMIT_MB * 2 ** 20,
        onError: (c) =>
          c.json(refused(`That is more than the ${BODY_LIMIT_MB} MB that one step takes.`), 413),
      }),
      async (c) =>
        c.body(await answer(session, await c.req.text()), 200, { 'Content-Type': 'application/json' }),
    )
    .get('*', serveStatic({ root: RENDERER }))
