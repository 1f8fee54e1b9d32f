import { collection } from '../collection.ts';
import { field, optional } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { picture, video } from '../fields/media.ts';
import { longText, sharedText } from '../fields/plain.ts';
import { anyLongText, anyText, availability, AVAILABILITY, id, off, sort } from './shared.ts';

export const personName = field(sharedText, {
  en: "The person's name.",
  pt: ['Nome', 'Como a pessoa quer ser chamada.'],
  es: ['Nombre', 'Como la persona quiere que la llamen.'],
});

export const photo = field(optional(picture), {
  en: 'A portrait, shown in a circle.',
  pt: ['Foto', 'Um retrato. Aparece recortado em círculo.'],
  es: ['Foto', 'Un retrato. Aparece recortado en círculo.'],
});

const teacher = {
  id,
  ...availability,
  name: personName,
  role: field(anyText, {
    en: 'Their job, under the name.',
    pt: ['Cargo', 'Aparece abaixo do nome.'],
    es: ['Cargo', 'Aparece debajo del nombre.'],
  }),
  bio: field(anyLongText, {
    en: 'A few sentences about them.',
    pt: ['Biografia', 'Duas ou três frases sobre a experiência da pessoa.'],
    es: ['Biografía', 'Dos o tres frases sobre la experiencia de la persona.'],
  }),
  photo,
};

export const teachers = collection({
  name: 'teachers',
  label: { en: 'teacher', pt: 'Professor', es: 'Docente' },
  plural: {
    pt: ['Professores', 'Quem dá as aulas e as palestras. Aparecem nos cursos e nos eventos.'],
    es: ['Docentes', 'Quienes dan las clases y las charlas. Aparecen en los cursos y en los eventos.'],
  },
  layout: { type: 'keyed', path: 'teachers.yaml', isOptional: true },
  fields: teacher,
  stored: storedAs(teacher, AVAILABILITY),
});

const testimonial = {
  id,
  ...availability,
  name: { ...personName, inFile: 'title' },
  subtitle: field(anyText, {
    en: 'Who they are, or what changed for them.',
    pt: ['Apresentação', 'Quem é a pessoa, ou o que mudou para ela.'],
    es: ['Presentación', 'Quién es la persona, o qué cambió para ella.'],
  }),
  quote: field(longText, {
    inFile: 'description',
    en: 'Their words.',
    pt: ['Depoimento', 'As palavras da pessoa, sem aspas.'],
    es: ['Testimonio', 'Las palabras de la persona, sin comillas.'],
  }),
  photo: { ...photo, inFile: 'image' },
  video: field(optional(video), {
    en: 'It opens from their card.',
    pt: ['Vídeo', 'Abre no cartão da pessoa.'],
    es: ['Video', 'Se abre desde la tarjeta de la persona.'],
  }),
  showOnMain: field(off, {
    initial: 'true',
    en: 'The site shows the first 20 that have it.',
    pt: ['Destaque', 'O site mostra os 20 primeiros em destaque.'],
    es: ['Destacado', 'El sitio muestra los primeros 20 destacados.'],
  }),
  sort,
};

export const testimonials = collection({
  name: 'testimonials',
  label: { en: 'testimonial', pt: 'Depoimento', es: 'Testimonio' },
  plural: {
    pt: ['Depoimentos', 'O que os alunos dizem da escola.'],
    es: ['Testimonios', 'Lo que dicen los estudiantes sobre la escuela.'],
  },
  layout: { type: 'keyed', path: 'testimonials.yaml', isOptional: true },
  fields: testimonial,
  stored: storedAs(testimonial, AVAILABILITY),
  order: (a, b) => a.sort - b.sort,
});
