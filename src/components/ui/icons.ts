import arrowLeft from 'lucide-static/icons/arrow-left.svg?raw';
import arrowRight from 'lucide-static/icons/arrow-right.svg?raw';
import book from 'lucide-static/icons/book-open.svg?raw';
import calendar from 'lucide-static/icons/calendar.svg?raw';
import check from 'lucide-static/icons/check.svg?raw';
import chevronDown from 'lucide-static/icons/chevron-down.svg?raw';
import download from 'lucide-static/icons/download.svg?raw';
import eye from 'lucide-static/icons/eye.svg?raw';
import gift from 'lucide-static/icons/gift.svg?raw';
import headset from 'lucide-static/icons/headset.svg?raw';
import layers from 'lucide-static/icons/layers.svg?raw';
import logOut from 'lucide-static/icons/log-out.svg?raw';
import mail from 'lucide-static/icons/mail.svg?raw';
import mapPin from 'lucide-static/icons/map-pin.svg?raw';
import menu from 'lucide-static/icons/menu.svg?raw';
import message from 'lucide-static/icons/message-circle.svg?raw';
import phone from 'lucide-static/icons/phone.svg?raw';
import play from 'lucide-static/icons/play.svg?raw';
import search from 'lucide-static/icons/search.svg?raw';
import basket from 'lucide-static/icons/shopping-bag.svg?raw';
import sliders from 'lucide-static/icons/sliders-horizontal.svg?raw';
import users from 'lucide-static/icons/users.svg?raw';
import close from 'lucide-static/icons/x.svg?raw';

const files = {
  arrowLeft,
  arrowRight,
  basket,
  book,
  calendar,
  check,
  chevronDown,
  close,
  download,
  eye,
  gift,
  headset,
  layers,
  logOut,
  mail,
  mapPin,
  menu,
  message,
  phone,
  play,
  search,
  sliders,
  users,
};

export type IconName = keyof typeof files;

export const ICON_NAMES = Object.keys(files) as IconName[];

/** The shapes alone: the `.icon` class carries the attributes that every Lucide file repeats. */
export const ICON_SHAPES = new Map(
  ICON_NAMES.map((name) => [name, files[name].replace(/^.*<svg[^>]*>|<\/svg>\s*$|\n\s*/gs, '')]),
);
