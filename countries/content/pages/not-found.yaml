image: ../images/scenes/not-found.svg
text:
  pt-br: Este caminho não leva a lugar nenhum. Talvez o endereço tenha mudado, mas há outros por onde seguir.
  es-mx: Este camino no lleva a ningún lado. Quizá la dirección cambió, pero hay otros por donde seguir.
