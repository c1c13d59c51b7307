import type { Tone } from '#shared/activities'
import type { Season } from '#shared/season'
import type { Mark } from '#shared/views/stories'

export const ZOOMS = [
  { years: 1, name: 'Year' },
  { years: 3, name: '3 years' },
  { years: 10, name: 'Decade' },
  { years: 25, name: '25 years' },
  { years: 50, name: '50 years' },
  { years: 100, name: 'Century' },
] as const

export const TONES: Record<Tone, string> = {
  books: 'Books',
  lab: 'Laboratory',
  teaching: 'Teaching',
  story: 'Stories',
  vis: 'Vis study',
  plain: 'Work and practice',
}

/** The seasons in view, and how many pixels each has. */
export interface Scale {
  from: Season
  seasons: number
  step: number
}

export const leftOf = ({ from, step }: Scale, season: Season): number => (season - from) * step

/** One outline for many seasons, so that a lane of a century is a few elements and not hundreds. */
export const blocks = (scale: Scale, seasons: readonly Season[], top: number, height: number): string => {
  const gap = scale.step > 12 ? 2 : scale.step > 5 ? 1 : 0
  const width = scale.step - gap
  const r = Math.min(3, gap * 1.5)
  const [across, down] = [width - 2 * r, height - 2 * r]
  const shape = r
    ? `h${across}q${r},0 ${r},${r}v${down}q0,${r} ${-r},${r}h${-across}q${-r},0 ${-r},${-r}v${-down}q0,${-r} ${r},${-r}z`
    : `h${width}v${height}h${-width}z`
  return seasons.map((season) => `M${leftOf(scale, season) + gap / 2 + r},${top}${shape}`).join('')
}

const ROWS = 3
/** Marks of one season would hide each other, so they may take more rows. */
const MOST_ROWS = 6
const LETTER = 6
const LEAST_ROOM = 44

/** Deals the saga's marks into rows, and gives each title the room that is left before the next. */
export const captioned = (
  scale: Scale,
  marks: readonly Mark[],
): (Mark & { left: number; row: number; room: number })[] => {
  const ends = Array<number>(ROWS).fill(-Infinity)
  const seasons: Season[] = []
  const dealt = marks.map((mark) => {
    const left = leftOf(scale, mark.season)
    const free = ends.findIndex((end) => end <= left)
    const least = free < 0 ? ends.indexOf(Math.min(...ends)) : free
    const row = seasons[least] === mark.season && ends.length < MOST_ROWS ? ends.length : least
    seasons[row] = mark.season
    ends[row] = left + Math.min(150, 18 + LETTER * (mark.title?.length ?? 0))
    return { ...mark, left, row }
  })
  return dealt.map((mark, place) => {
    const next = dealt.find((other, later) => later > place && other.row === mark.row)
    const room = (next?.left ?? scale.seasons * scale.step) - mark.left
    return { ...mark, room: room < LEAST_ROOM ? 0 : room }
  })
}
