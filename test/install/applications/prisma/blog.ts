// A blog whose authors may edit only their own articles. It prints what each request was answered.
import { PrismaPg } from '@prisma/adapter-pg';
import jwt from 'jsonwebtoken';
import { z } from 'zod';
import { PrismaClient, type Article, type Prisma } from './client.js';

const SECRET = 'for this test alone';
const ArticleBody = z.object({
  id: z.string(),
  authorId: z.string(),
  title: z.string(),
}) satisfies z.ZodType<Article>;

class PrismaService extends PrismaClient {
  constructor() {
    super({
      adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }),
      snowlease: { namespace: 'blog' },
    });
  }
}

async function signUp(prisma: Prisma.TransactionClient, email: string) {
  const user = await prisma.user.create({ data: { email } });
  return { ...user, token: jwt.sign({}, SECRET, { subject: user.id }) };
}

async function rename(prisma: PrismaService, token: string, id: string, title: string) {
  const { sub } = jwt.verify(token, SECRET) as { sub: string };
  const article = await prisma.article.findUniqueOrThrow({ where: { id } });
  if (article.authorId !== sub) return { status: 403 };
  return {
    status: 200,
    body: ArticleBody.parse(await prisma.article.update({ where: { id }, data: { title } })),
  };
}

async function main() {
  const prisma = new PrismaService();
  const [author, other] = await prisma.$transaction(
    async (tx) => [await signUp(tx, 'ada'), await signUp(tx, 'bo')] as const,
  );
  const { id } = await prisma.article.create({ data: { title: 'Draft', authorId: author.id } });
  const answers = [
    await rename(prisma, other.token, id, 'Stolen'),
    await rename(prisma, author.token, id, 'Final'),
  ];
  console.log(JSON.stringify(answers));
  await prisma.$disconnect();
}

void main();
