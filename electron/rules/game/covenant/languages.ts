import type { LanguageChart } from '#shared/contract/covenant'
import { alphabetical } from '#shared/words'
import { isLanguage } from '#rules/catalogue/abilities'
import { inOrder } from '#rules/game/characters/roster'
import type { World } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import { onStage } from '#rules/engine/state'

/** Who speaks what, with the most widely spoken language first. */
export const languageChart = ({ state, rules }: World): LanguageChart => {
  const everyone = inOrder(onStage(state))
  const languages = [...new Set(everyone.flatMap(({ xp }) => [...xp.keys()]))]
    .filter(isLanguage)
    .map((name) => ({ name, speakers: everyone.filter((who) => score(rules, who, name) > 0).length }))
    .filter(({ speakers }) => speakers)
    .sort((a, b) => b.speakers - a.speakers || alphabetical(a.name, b.name))
  const people = everyone
    .map((who) => ({
      id: who.id,
      name: who.name,
      scores: languages.map(({ name }) => score(rules, who, name)),
    }))
    .filter(({ scores }) => scores.some(Boolean))
  return { languages, people }
}
