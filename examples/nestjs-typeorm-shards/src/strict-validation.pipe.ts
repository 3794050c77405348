import { BadRequestException, ValidationPipe, type ArgumentMetadata } from '@nestjs/common';

/** Makes DTOs of requests, and refuses unknown properties. */
export class StrictValidationPipe extends ValidationPipe {
  constructor() {
    super({ transform: true, whitelist: true, forbidNonWhitelisted: true });
  }

  override transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    return super.transform(value, metadata).catch((error: unknown) => {
      // The validators recurse, so a deeply nested body overflows the stack.
      throw error instanceof RangeError ? new BadRequestException('The body is nested too deeply.') : error;
    });
  }
}
