import { z } from 'zod'
import { Build, type BuildPreview, type TemplateView } from '../build'
import { Id } from '../fields'
import { at } from './people'
import { app, command, query } from './spec'

export interface HalfBuilt {
  key: string
  build: Build
}

export const creation = {
  /** What can be built, and the characters that are half built, the latest first. `build` is that one. */
  'builder.open': query<{ templates: TemplateView[]; build: Build | null; builds: HalfBuilt[] }>()(
    z.object({ at }),
  ),
  /** With null, gives up the half-built character of that key. */
  'builder.keep': app()(z.object({ build: Build.nullable(), key: Id.default('first') })),
  'builder.preview': query<BuildPreview>()(z.object({ build: Build, at })),
  'builder.finish': command<{ id: string }>()(z.object({ build: Build, at })),
}
