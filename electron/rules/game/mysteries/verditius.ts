import type { ActivityRule } from '#rules/engine/rule'
import { characterIn, nameOf, type State } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { bonusesNamed, craftTerms, workmanship } from '#rules/game/enchanting/bonuses'
import { addDevice, deviceIn, devicesIn, type DeviceEntry, putDevice } from '#rules/game/enchanting/devices'
import { withElderRunes } from '#rules/game/enchanting/elder-runes'
import { payVis } from '#rules/game/enchanting/payment'
import { effectVis } from '#rules/game/enchanting/powers'
import { MATERIAL_POINTS } from '#rules/game/enchanting/tables'
import { talismanCapacity } from '#rules/game/enchanting/talismans'
import { plainSeason } from '#rules/game/enchanting/work'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { magnitude } from '#rules/game/magic/arts'
import { warp } from '#rules/game/warping/points'
import type { ActivityOf } from '#shared/activities'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { capitalised, counted, folded, listed, matches } from '#shared/words'
import { hubrisOf } from './hubris'
import { attempt, checkInitiated, philosophiaeOf, toInitiates, typedBonus } from './work'

/** The things that Verditius's Inner Mysteries make. */

const pawns = (label: string, value: number): Total => total('Pawns of vis', [term(label, value)])

const madeBy = (state: State, who: string, name: string): DeviceEntry | undefined =>
  devicesIn(state).find(([, device]) => device.maker === who && folded(device.name) === folded(name))

export const castingTool: ActivityRule<ActivityOf<'castingTool'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    tool: toInitiates('castingTool', ({ who, text }) => {
      const spell = [...who.spells.values()].find(({ name }) => matches(name, text))
      return spell && { spellName: spell.name }
    }),
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, input.who)
    const spell = [...who.spells.values()].findLast(({ name }) => folded(name) === folded(input.spellName))
    if (!spell) throw new Refusal(`${who.name} does not know ${input.spellName} in that season.`)
    const { castingBonus = 0, copies = 0, quiet = 0 } = input
    const effects = nonZero([
      term(`+${castingBonus} to casting`, castingBonus),
      term('Fast Casting', input.fast ? 2 : 0),
      term(counted(copies, 'further copy', 'further copies'), 2 * copies),
      term(quiet > 1 ? 'Silent casting' : 'Quiet Casting', 2 * quiet),
      term('Comes when called', input.summons ? 10 : 0),
      term('Goes when sent', input.dismisses ? 10 : 0),
    ])
    const level = total('Level of the tool', [term(spell.name, spell.level), ...effects])
    const terms = [
      term('Philosophiae', philosophiaeOf(context, who)),
      term('Hubris', hubrisOf(rules, who)),
      term('Magnitude of the spell', magnitude(spell.level)),
      ...craftTerms(context, who, workmanship(context, who, { maker: who.id, craft: input.craft })),
    ]
    const name = `Casting tool for ${spell.name}`
    out.summary = `${who.name} enchants a casting tool for ${spell.name}`
    labSeason(
      context,
      out,
      input,
      `Enchant a tool for ${spell.name}`,
      { ...spell, tags: ['items'], terms },
      (_, lab) => {
        checkInitiated(context, out, who, input.kind)
        out.line(who).totals.push(level)
        if (!effects.length) out.warn(who, 'The tool does nothing yet. Give it a bonus or another effect.')
        if (lab.value < 2 * level.value)
          return out.warn(who, `Lab Total ${lab.value} must reach twice the level, ${2 * level.value}.`)
        const notes = listed(effects.map(({ label }) => label))
        if (notes) out.line(who).details.push(notes)
        payVis(context, out, who, input, effectVis(rules, level.value, who), [spell.form, spell.technique])
        addDevice(context, out, { name, kind: 'other', holder: who.id, maker: who.id, notes })
        out.hold(who, { list: 'castingTools', key: spell.name, value: castingBonus || null })
        out.news.push(`${who.name} enchanted a casting tool for ${spell.name}.`)
      },
    )
  },
}

export const qualityItem: ActivityRule<ActivityOf<'qualityItem'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    quality: toInitiates('qualityItem', (query) => ({
      name: capitalised(query.text) || 'Sword of quality',
      quality: typedBonus(query) ?? 'Sword: harming human and animal bodies',
    })),
  },
  resolve(input, context, out) {
    const { name } = input
    out.summary = `${nameOf(context.state, input.who)} makes ${name}`
    const chosen = bonusesNamed(context, [input.quality])
    plainSeason(context, out, input, `Make ${name}`, (who) => {
      checkInitiated(context, out, who, input.kind)
      const bonus = Math.min(philosophiaeOf(context, who), ...chosen.map((one) => one.bonus))
      const quality = { bonus, for: input.quality }
      out.line(who).details.push(`+${bonus} to rolls (${input.quality})`)
      payVis(context, out, who, input, pawns('An item of quality', 1), ['Vim'])
      addDevice(context, out, { name, kind: 'other', holder: who.id, maker: who.id, quality })
      out.news.push(`${who.name} made ${name}, an item of quality.`)
    })
  },
}

export const openAttuned: ActivityRule<ActivityOf<'openAttuned'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    attuned: toInitiates('openAttuned', ({ state, who, text }) => ({
      name:
        capitalised(text) ||
        (devicesIn(state).find(([, one]) => one.tiedTo === who.id)?.[1].name ?? 'New item'),
      pawns: 1,
    })),
  },
  resolve(input, context, out) {
    const { state } = context
    const { name, shapes } = input
    out.summary = `${nameOf(state, input.who)} opens ${name} as an attuned item`
    plainSeason(context, out, input, `Open ${name}`, (who) => {
      checkInitiated(context, out, who, input.kind)
      const [id, begun] = madeBy(state, who.id, name) ?? []
      const [, other] = devicesIn(state).find(([key, { tiedTo }]) => tiedTo === who.id && key !== id) ?? []
      if (other)
        out.warn(who, `${who.name} is still tied to ${other.name}, and can work on only one attuned item.`)
      if (begun && (begun.tiedTo !== who.id || begun.powers.length))
        out.warn(who, 'An attuned item takes all its vis before its first effect.')
      const hand = workmanship(context, who, begun ?? { maker: who.id, craft: input.craft })
      const most = total('Most pawns that it can hold', [
        ...talismanCapacity(context, who).terms,
        term('Philosophiae', philosophiaeOf(context, who)),
        ...craftTerms(context, who, hand),
      ])
      const capacity = (begun?.capacity ?? 0) + input.pawns
      if (capacity > most.value)
        out.warn(who, `It can hold ${counted(most.value, 'pawn')}, and this makes ${capacity}.`)
      out.line(who).totals.push(most)
      out.line(who).details.push(`Holds ${counted(capacity, 'pawn')}`)
      payVis(context, out, who, input, pawns('Opened', input.pawns), ['Vim'])
      if (id && begun) return putDevice(out, id, { ...begun, capacity })
      const made = {
        ...hand,
        name,
        kind: 'invested' as const,
        holder: who.id,
        tiedTo: who.id,
        shapes,
        capacity,
      }
      addDevice(context, out, withElderRunes(context, out, who, input, made))
    })
  },
}

export const sever: ActivityRule<ActivityOf<'sever'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    sever: toInitiates('sever', ({ state, who }) => {
      const [item] = devicesIn(state).find(([, { tiedTo }]) => tiedTo === who.id) ?? []
      return item ? { item } : undefined
    }),
  },
  resolve(input, context, out) {
    const [id, device] = deviceIn(context.state, input.item)
    out.summary = `${nameOf(context.state, input.who)} severs the tie to ${device.name}`
    const task = { technique: 'Perdo', form: 'Vim' } as const
    labSeason(context, out, input, `Sever ${device.name}`, task, (who, lab) => {
      if (device.tiedTo !== who.id)
        return out.warn(who, `${device.name} is no attuned item that is tied to ${who.name}.`)
      const terms = [term(lab.label, lab.value)]
      const tried = attempt(context, out, who, {
        purpose: 'sever',
        title: 'Severing',
        terms,
        against: 10 + device.capacity,
      })
      if (tried?.botched) warp(context, out, who, device.capacity, 'Magic', 'botch')
      if (!tried) return
      if (tried.margin < 0) return void out.line(who).details.push('The tie holds')
      const covet = `Covet Device +${hubrisOf(context.rules, who)}`
      putDevice(out, id, {
        ...device,
        tiedTo: undefined,
        notes: [device.notes, covet].filter(Boolean).join('\n\n'),
      })
      out.line(who).details.push('Severed', covet)
    })
  },
}

const AUTOMATON_MIGHT = 10

export const automaton: ActivityRule<ActivityOf<'automaton'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    automaton: toInitiates('automaton', ({ text }) => ({
      name: capitalised(text) || 'Automaton',
      material: 'wood',
    })),
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const { name } = input
    const [id, built] = madeBy(state, input.who, name) ?? []
    out.summary = `${nameOf(state, input.who)} ${built ? 'opens' : 'works on'} the automaton ${name}`
    plainSeason(context, out, input, `${built ? 'Open' : 'Build'} ${name}`, (who) => {
      checkInitiated(context, out, who, input.kind)
      const { details, totals } = out.line(who)
      if (id && built) {
        if (!built.might || built.capacity)
          return out.warn(who, `${name} is not an automaton that waits to be opened.`)
        payVis(context, out, who, input, pawns('Its Might', built.might), ['Vim'])
        details.push(`Holds ${counted(built.might, 'pawn')}`)
        return putDevice(out, id, { ...built, kind: 'invested', capacity: built.might })
      }
      const might = total('Might', [
        term('Base', AUTOMATON_MIGHT),
        term('Size', input.size),
        term('Material', MATERIAL_POINTS[input.material]),
      ])
      totals.push(might)
      const key = `Failures at ${folded(name)}`
      const failures = who.mysteries.get(key) ?? 0
      const terms = [
        ...characteristic(context, who, 'int').terms,
        ...scoreInUse(rules, who, 'Craft Automata').terms,
        ...(hasTaken(rules, who, 'verditius-magic')
          ? [term('Verditius Runes', philosophiaeOf(context, who))]
          : []),
        ...(failures ? [term('Seasons that failed', failures)] : []),
      ]
      const tried = attempt(context, out, who, {
        purpose: 'build',
        title: 'Building',
        terms,
        against: might.value,
      })
      if (!tried) return
      const failed = tried.margin < 0
      out.hold(who, { list: 'mysteries', key, value: failed && !tried.botched ? failures + 1 : null })
      details.push(tried.botched ? 'Ruined' : failed ? 'It does not work yet' : 'Built')
      if (!failed)
        addDevice(context, out, {
          name,
          kind: 'other',
          holder: who.id,
          maker: who.id,
          might: Math.max(1, might.value),
        })
    })
  },
}
