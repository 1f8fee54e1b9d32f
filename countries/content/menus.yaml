# The header and the tabs have no menu here, so they are automatic.
directions:
  name: { pt-br: Áreas, es-mx: Áreas }
  place: footer
  items:
    - section: directions

school:
  name: { pt-br: Escola, es-mx: Escuela }
  place: footer
  items:
    - section: courses
    - section: professions
    - section: free
    - section: webinars
    - section: blog
    - page: about-us
      label: { pt-br: Sobre nós, es-mx: Nosotros }
    - page: career-center-students
      label: { pt-br: Centro de carreiras, es-mx: Centro de carreras }
    - page: vacancies
      label: { pt-br: Vagas, es-mx: Vacantes }
    - page: ambassadors
      label: { pt-br: Embaixadores, es-mx: Embajadores }
    - page: corporate-education
      label: Empresas
    - section: logIn
