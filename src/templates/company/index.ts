import AboutUs from './AboutUs.astro';
import Ambassadors from './Ambassadors.astro';
import CareerCompany from './CareerCompany.astro';
import CareerStudents from './CareerStudents.astro';
import Challenges from './Challenges.astro';
import CorporateEducation from './CorporateEducation.astro';
import DataLanding from './DataLanding.astro';
import IllustrationLanding from './IllustrationLanding.astro';
import LandingThankYou from './LandingThankYou.astro';
import UiKit from './UiKit.astro';
import UiKitInteractive from './UiKitInteractive.astro';
import Vacancies from './Vacancies.astro';

export const companyTemplates = {
  'about-us': AboutUs,
  ambassadors: Ambassadors,
  'career-center-students': CareerStudents,
  'career-center-company': CareerCompany,
  vacancies: Vacancies,
  'corporate-education': CorporateEducation,
  challenges: Challenges,
  'data-landing': DataLanding,
  'data-landing-thankyou': LandingThankYou,
  'illustration-landing': IllustrationLanding,
  'illustration-landing-thankyou': LandingThankYou,
  'ui-kit': UiKit,
  'ui-kit1': UiKitInteractive,
};
