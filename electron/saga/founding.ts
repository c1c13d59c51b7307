import type { SagaInfo } from './saga'

export type Founding = Omit<SagaInfo, 'id' | 'current' | 'nextId'>
