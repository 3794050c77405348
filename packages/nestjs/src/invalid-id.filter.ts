import { BadRequestException, Catch, type ArgumentsHost } from '@nestjs/common';
import { BaseExceptionFilter } from '@nestjs/core';
import { SnowleaseError } from '@snowlease/core';

/** Nest chooses a filter with `instanceof`. Any other `SnowleaseError` is no fault of the client, and is not caught. */
class InvalidId {
  static [Symbol.hasInstance](error: unknown): boolean {
    return (
      error instanceof SnowleaseError && (error.code === 'INVALID_ID' || error.code === 'ID_PRECISION_LOST')
    );
  }
}

/**
 * Answers 400 when a bad ID reaches `parseId` or an adapter. `SnowleaseModule` registers it.
 *
 * @example
 * const provider = { provide: 'APP_FILTER', useClass: InvalidIdFilter };
 */
@Catch(InvalidId)
export class InvalidIdFilter extends BaseExceptionFilter {
  override catch(error: SnowleaseError, host: ArgumentsHost): void {
    const badRequest = new BadRequestException(error.message, { cause: error, description: 'Bad Request' });
    // GraphQL and the other transports have no HTTP response to write, and report what is thrown.
    if (host.getType() !== 'http') throw badRequest;
    super.catch(badRequest, host);
  }
}
