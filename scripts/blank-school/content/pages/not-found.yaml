text:
  pt-br: O endereço pode ter mudado ou estar incompleto. Veja por onde continuar.
  es-mx: Puede que la dirección haya cambiado o esté incompleta. Mira por dónde seguir.
