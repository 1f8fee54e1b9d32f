import { expect, test } from 'vitest';
import { EMAIL_SHAPE, intendedDomain, mailboxOf, suggestAddresses } from '#src/domain/email.ts';

test.each([
  ['gmail.com', 'gmial.com gmai.com GAMIL.COM gmail.con gmail.co gmail.com.br'],
  ['hotmail.com', 'hotmial.com hotmal.es hotmail.con hotmail.con.br'],
  ['yahoo.com', 'yaho.com yahooo.com.mx yahoo.con'],
  [undefined, 'gmail.com hotmail.com.ar hotmail.co.uk hotmail.cl yahoo.com.br ymail.com mail.com email.com'],
])('the provider meant is %s for %s', (meant, domains) => {
  for (const domain of domains.split(' ')) expect(intendedDomain(`ana@${domain}`), domain).toBe(meant);
});

test.each([
  [true, ["o'neil+curso@sub.example.com.br", 'a_b.c-d@x.co']],
  [false, ['ana', 'ana@example', 'a@b@example.com', 'a..b@example.com', 'a b@example.com', 'a@example,com']],
])('well formed is %s for %j', (isWellFormed, addresses) => {
  for (const address of addresses) expect(EMAIL_SHAPE.test(address), address).toBe(isWellFormed);
});

test.each([
  ['ana@', 'mx', ['gmail.com', 'hotmail.com', 'outlook.com', 'icloud.com']],
  [' ana@Y', 'mx', ['yahoo.com']],
  ['ana@y', 'br', ['yahoo.com', 'yahoo.com.br']],
  ['ana@u', 'cl', []],
  ['ana@gmail.com', 'br', []],
  ['ana', 'br', []],
  ['@g', 'br', []],
])('"%s" in %s suggests %j', (typed, country, domains) => {
  expect(suggestAddresses(typed, country)).toEqual(domains.map((domain) => `ana@${domain}`));
});

test.each([
  ['Ana.Lima+7@GMail.com', 'analima@gmail.com'],
  ['a.na.lima@googlemail.com', 'analima@gmail.com'],
  ['ana.lima+a+b@example.com', 'ana.lima@example.com'],
  ['+ana@example.com', '+ana@example.com'],
])('%s is the mailbox %s', (email, mailbox) => {
  expect(mailboxOf(email)).toBe(mailbox);
});
