import { isTitleCase } from '#import/parts'
import { isSubject } from '#import/tables/cells'
import { Profile } from '#shared/character'
import { COVENANT } from '#shared/covenant'
import { SheetDraft } from '#shared/sheet-draft'
import { parsed } from '../parse'
import type { Incoming, Intake } from './intake'
import { isCommon, type KnownPerson, Names, ownerIn } from './names'
import { addPerson } from './people'

const COMMON: KnownPerson = { id: COVENANT, name: 'The covenant', since: 0 }

const NO_NAME =
  /\d|\b(?:our|my|all|raw|available|remaining|vis|pawns?|stocks?|stores?|ledger|log|sources?|income|spent|expenses|summary|totals?|reserves?|tower|chest|aegis|gm|secret|hidden|old|new|current|archive|notes|data|copy|main|spring|summer|autumn|winter|techniques|forms)\b/i

/** Whose store a row means: by its owner's cell, or else by a heading above it or the name of its tab. */
export const storeFinder = (
  intake: Intake,
  incomingRows: readonly Incoming<{ store: string }>[],
): ((incoming: Incoming<{ store: string }>) => KnownPerson) => {
  const { saga } = intake
  const names = new Names(saga)
  const tabs = new Set(incomingRows.map(({ tab }) => tab))
  const told = new Set<string>()
  return ({ item: { store }, under = [], tab = '', verdict }) => {
    const once = (text: string): void => {
      if (!told.has(text)) intake.warn(verdict, text)
      told.add(text)
    }
    if (store) {
      const owner = isCommon(saga, store) ? COMMON : names.find(ownerIn(store))
      if (!owner) once(`Nobody in the saga is called ${store}, so that vis goes to the covenant’s store.`)
      return owner ?? COMMON
    }
    for (const heading of under) {
      const [owner, name] = [names.heading(heading), ownerIn(heading)]
      if (owner) return owner
      if (isCommon(saga, name)) return COMMON
      const personal = !NO_NAME.test(name) && !isSubject(name) && isTitleCase(name) && name.length < 40
      if (personal && heading === tab && tabs.size > 1) {
        once(`The sheet “${tab}” is taken for the store of ${name}, who is added with only a name.`)
        const id = addPerson(
          intake,
          parsed(Profile, { name }),
          SheetDraft.parse({ facts: { kind: 'magus' } }),
        )
        return names.add({ id, name, since: intake.now })
      }
      if (personal && name !== heading)
        once(`Nobody in the saga is called ${name}, so that vis goes to the covenant’s store.`)
    }
    return COMMON
  }
}
