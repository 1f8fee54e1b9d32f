/** The tokens of the links that were mailed to an address. */
export async function tokensTo({ mailTo }, email) {
  return (await mailTo(email)).flatMap(({ text }) => /http\S+#(\S+)/.exec(text)?.[1] ?? []);
}

/** Logs in with a mailed link, and gives a way to call the students' API as that person. */
export async function enterBy({ school }, token) {
  const { access_token } = (await school.send('br', '/api/lms/auth/use-link', { json: { token } })).json();
  return callerWith(school, access_token);
}

export function callerWith(school, accessToken) {
  const call = (path, json, headers) =>
    school.send('br', `/api/lms${path}`, {
      json,
      headers: { authorization: `Bearer ${accessToken}`, ...headers },
    });
  const courses = async () =>
    (await call('/users/self/courses'))
      .json()
      .data.map(({ id }) => id)
      .sort();
  return { call, courses };
}
