// Short ways to describe a field for the editor's hover and completion.
import type { Schema } from '../spec/schemas.ts';

export type Fields = Record<string, Schema>;

export const text = (description: string): Schema => ({ type: 'string', description });
export const number = (description: string): Schema => ({ type: 'number', description });
export const flag = (description: string): Schema => ({ type: 'boolean', description });
export const object = (description: string): Schema => ({ type: 'object', description });
export const texts = (description: string): Schema => ({ type: 'array', items: { type: 'string' }, description });
export const oneOf = (values: string[], description: string): Schema => ({ ...text(description), enum: values });
