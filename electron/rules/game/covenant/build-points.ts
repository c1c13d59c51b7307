import type { World } from '#rules/engine/ruleset'
import { kindOf, onStage, tally, tidy } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { pointsFor } from '#rules/game/characters/scores'
import { labOf } from '#rules/game/laboratory/labs'
import { rowFor } from '#rules/game/tables'
import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import type { CovenantSummary } from '#shared/contract/covenant'
import { COVENANT } from '#shared/covenant'
import { TREASURY } from '#shared/covenant-finances'
import type { Term, Total } from '#shared/total'
import { counted } from '#shared/words'
import { booksOf, itemsHeld, type LabAsset, labsOf } from './assets'
import { BUILD } from './figures'
import { situationsOf, termsFrom } from './situations'
import { sparse } from './spending'

type Priced = Pick<Book, 'subject' | 'level' | 'quality' | 'specimens' | 'commentOn' | 'florilegium'> & {
  kind: string
}

/** What one copy costs, and the best quality that a new covenant may buy of it. */
export const bookPrice = ({
  kind,
  subject,
  level = 0,
  quality = 0,
  specimens,
  commentOn,
  florilegium = 0,
}: Priced): { shelf: string; points: number; bestQuality: number } => {
  if (kind === 'labText')
    return { shelf: 'Lab Texts', points: level * BUILD.labTextLevel, bestQuality: Infinity }
  if (kind === 'tablet')
    return { shelf: 'Casting tablets', points: level * BUILD.tabletLevel, bestQuality: Infinity }
  if (specimens) return { shelf: 'Realia', points: pointsFor(quality, 1), bestQuality: Infinity }
  // Covenants: what a commentary or a florilegium adds costs nothing.
  const free = (commentOn ? 1 : 0) + florilegium
  if (kind !== 'summa')
    return { shelf: 'Tractatus and other books', points: quality - free, bestQuality: BUILD.quality + free }
  const { perLevel, level: highest } = isArt(subject) ? BUILD.artSumma : BUILD.abilitySumma
  return {
    shelf: isArt(subject) ? 'Summae on Arts' : 'Summae on Abilities',
    points: perLevel * level + quality,
    bestQuality:
      level > highest ? -1 : Math.min(BUILD.bestQuality, BUILD.quality + perLevel * (highest - level)),
  }
}

const labPrice = ({ spare, size, virtues }: LabAsset): number =>
  virtues.reduce(
    (sum, virtue) => sum + BUILD.labVirtue[virtue],
    size * BUILD.labSize + (spare ? BUILD.spareLab : 0),
  )

const roundedUp = (label: string, points: number): Term => term(label, Math.ceil(tidy(points)))

const library = (books: readonly Book[]): Total => {
  const shelves = new Map<string, { copies: number; points: number }>()
  for (const book of books) {
    const { shelf, points } = bookPrice(book)
    const sum = shelves.get(shelf) ?? { copies: 0, points: 0 }
    shelves.set(shelf, { copies: sum.copies + book.copies, points: sum.points + points * book.copies })
  }
  return sparse(
    'Library',
    [...shelves].map(([shelf, { copies, points }]) => roundedUp(`${shelf} (${copies})`, points)),
  )
}

/** The summa that each Exceptional Book pays for: the dearest on an Art that is within its limits. */
const exceptionalBooks = (world: World, books: readonly Book[]): Book[] =>
  situationsOf(world).reduce<Book[]>((paid, { gives: { freeSumma = 0 } }) => {
    const fits = (book: Book): boolean =>
      book.kind === 'summa' &&
      isArt(book.subject) &&
      !paid.includes(book) &&
      (book.level ?? 0) <= BUILD.artSumma.level &&
      (book.quality ?? 0) <= BUILD.exceptionalQuality &&
      bookPrice(book).points <= freeSumma
    const best = freeSumma ? books.filter(fits).sort((a, b) => bookPrice(b).points - bookPrice(a).points) : []
    return [...paid, ...best.slice(0, 1)]
  }, [])

/** What the covenant would cost to build as it stands. */
export const buildPointsOf = (world: World): CovenantSummary['build'] => {
  const { state } = world
  const books = booksOf(state)
  const stock = [...(state.vis.get(COVENANT)?.values() ?? [])].reduce(
    (sum, pawns) => sum + Math.max(0, pawns),
    0,
  )
  const money = Math.max(0, tally(state, TREASURY))
  const exceptional = exceptionalBooks(world, books)
  const parts = [
    library(books),
    sparse(
      'Vis sources',
      [...state.visSources.values()]
        .filter(({ store }) => store === COVENANT)
        .map(({ name, pawns }) => term(name, pawns * BUILD.sourcePawn)),
    ),
    sparse('Vis stocks', [roundedUp(counted(stock, 'pawn'), stock * BUILD.stockPawn)]),
    sparse('Laboratories', [
      ...labsOf(world).map((lab) => term(lab.name, labPrice(lab))),
      ...onStage(state)
        .filter((who) => kindOf(who) === 'magus' && who.facts.noLab && !labOf(state, who).id)
        .map(({ name }) => term(`${name} has none`, -BUILD.spareLab)),
    ]),
    sparse(
      'Magic items',
      itemsHeld(state).map(({ name, levels }) => roundedUp(name, levels * BUILD.itemLevel)),
    ),
    sparse(
      'Specialists',
      [...state.experts.values()]
        .filter(({ employed }) => employed)
        .map(({ name, score, teaching = 0 }) => term(name, score + teaching)),
    ),
    sparse('Money', [roundedUp(counted(money, 'pound'), money * BUILD.pound)]),
    sparse('Boons and Hooks', [
      ...termsFrom(world, ({ gives }) => gives.buildPoints),
      ...exceptional.map((book) => term(`Exceptional Book: ${book.title}`, -bookPrice(book).points)),
    ]),
  ].filter(({ terms }) => terms.length)
  const points = reckon(
    world.rules,
    'buildPoints',
    total(
      'Build Points',
      parts.map(({ label, value }) => term(label, value)),
    ),
    {},
  )
  return {
    total: points,
    power: rowFor(BUILD.power, points.value).name,
    parts,
    beyondLimits: books
      .filter((book) => !exceptional.includes(book) && (book.quality ?? 0) > bookPrice(book).bestQuality)
      .map(({ title }) => title),
  }
}
