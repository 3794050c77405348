import { defaultLayout } from '@snowlease/core';

document.body.append(defaultLayout.fields.map(({ name, bits }) => `${name}:${bits}`).join(','));
