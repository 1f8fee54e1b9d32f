/** Sends a Brazilian loan request's form. `applicant` has at least a full name and an e-mail address. */
export function applyForLoan(school, id, applicant) {
  const json = {
    ...{ document: '123.456.789-09', birthDate: '25/03/1990', phone: '(21) 98765-0001', consent: 'on' },
    ...{ postalCode: '20040-020', address: 'Rua das Flores', number: '1', complement: 'casa' },
    ...{ neighbourhood: 'Centro', city: 'Rio de Janeiro', state: 'RJ', country: 'Brasil' },
    confirmEmail: applicant.email,
    ...applicant,
  };
  return school.send('br', `/api/billing/loan-requests/${id}`, { json });
}
