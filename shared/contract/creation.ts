import { z } from 'zod'
import { Build, type BuildPreview, type TemplateView } from '../build'
import { at } from './people'
import { app, command, query } from './spec'

export const creation = {
  /** What can be built, and the character that is half built, if there is one. */
  'builder.open': query<{ templates: TemplateView[]; build: Build | null }>()(z.object({ at })),
  /** With null, gives the half-built character up. */
  'builder.keep': app()(z.object({ build: Build.nullable() })),
  'builder.preview': query<BuildPreview>()(z.object({ build: Build, at })),
  'builder.finish': command<{ id: string }>()(z.object({ build: Build, at })),
}
