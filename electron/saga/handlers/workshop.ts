import { download } from '#export/download'
import { OWN_KINDS } from '#rules/house-rules/own/index'
import { OWN, type workshop } from '#shared/contract/workshop'
import { fieldsOf } from '#shared/fields'
import { affectedBy } from '../house-rules/affects'
import { adoptRulesFile, rulesFileOf } from '../house-rules/file'
import { examplesOf, rulesOf } from '../house-rules/list'
import { switchRules } from '../house-rules/switch'
import { done, type Handlers } from './handler'

export const workshopHandlers: Handlers<typeof workshop> = {
  'rules.list': ({ opened }, { at }) => rulesOf(opened, at),
  'rules.switch': (saga, change) => done(switchRules(saga, change)),
  'rules.affects': affectedBy,
  'rules.examples': (saga, { pack, at }) => examplesOf(saga, pack, at),
  'rules.kinds': () =>
    OWN_KINDS.map(({ id, title, hint, settings }) => ({
      id: `${OWN}.${id}`,
      title,
      hint,
      fields: fieldsOf(settings),
    })),
  'export.rulesHandout': async (saga, { at = saga.info.current, ...output }) => {
    const [{ exportHandout }, { rulesMarkdown }] = await Promise.all([
      import('#export/handout'),
      import('#export/markdown/rules'),
    ])
    const markdown = rulesMarkdown(rulesOf(saga, at), at, (season) => saga.label(season))
    return exportHandout(
      { title: 'House rules', saga: saga.info.name, date: saga.label(at), markdown },
      output,
    )
  },
  'export.rules': (saga, { at }) =>
    download(saga.info.name, 'house rules', 'json', rulesFileOf(saga.at(at).state)),
  'rules.adopt': (saga, { base64, at }) => ({
    label: 'adopt a file of house rules',
    value: adoptRulesFile(saga, base64, at),
  }),
}
