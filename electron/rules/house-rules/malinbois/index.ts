import type { Pack } from '../house-rule'

export const malinbois: Pack = { id: 'malinbois', title: 'Malinbois', credit: '', edition: 3, rules: [] }
