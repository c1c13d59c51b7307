import { Event } from '#shared/events'
import type { YearEndItem } from '#shared/views/year-end'

/** An event's title, or else its kind as words: "visWages" is "vis wages". */
export const kindInWords = ({ kind }: YearEndItem): string =>
  Event.options
    .find(({ shape }) => shape.kind.value === kind)
    ?.meta()
    ?.title?.toLowerCase() ?? kind.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
