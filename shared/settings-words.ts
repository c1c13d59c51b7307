import type { Field } from './fields'

/** A setting's value in words. */
export const settingIn = ({ key, initial, options }: Field, settings: Record<string, unknown>): string =>
  [settings[key] ?? initial ?? []]
    .flat()
    .map((value: unknown) => {
      if (typeof value === 'boolean') return value ? 'yes' : 'no'
      if (value && typeof value === 'object') return Object.values(value).join(' ')
      return options.find((option) => option.value === value)?.label ?? String(value)
    })
    .join(', ') || 'none'
