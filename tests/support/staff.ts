import { uniqueEmail } from './leads.ts';

export const STAFF_PASSWORD = 'a long pass phrase';

export const tokenOf = (link) => link.split('/').at(-1);

/** Calls the admin API with the session that a login's answer opened. */
export function callerOf(school, login) {
  const cookie = login.headers['set-cookie'][0].split(';')[0];
  const call = (country, path, options = {}) =>
    school.send(country, `/api/admin${path}`, { ...options, headers: { cookie, ...options.headers } });
  return { ...login.json().data, cookie, call };
}

export async function invite(school, role, name = 'Rita Prado') {
  const json = { name, email: uniqueEmail(), role };
  return (await school.admin('mx', '/staff', { json })).json().data;
}

/** A new member who has followed their link, and so is signed in. */
export async function newMember(school, role, name) {
  const json = { token: tokenOf((await invite(school, role, name)).url), password: STAFF_PASSWORD };
  return callerOf(school, await school.send('mx', '/api/staff/password', { json }));
}
