# Shown on both career centre pages. These companies are fictional.
title:
  pt-br: Empresas que contratam na {school}
  es-mx: Empresas que contratan en {school}

items:
  - name: Jacarandá Pay
    logo: ../images/partners/jacaranda.svg
  - name: Cardume Log
    logo: ../images/partners/cardume.svg
  - name: Altiplano Data
    logo: ../images/partners/altiplano.svg
  - name: Girasol Market
    logo: ../images/partners/girasol.svg
  - name: Tucano Studio
    logo: ../images/partners/tucano.svg
  - name: Ceiba Labs
    logo: ../images/partners/ceiba.svg
