meta:
  title: { pt-br: Política de cookies, es-mx: Política de cookies }
  description:
    pt-br: Veja quais cookies este site usa, para que serve cada um e quanto tempo dura, e mude a sua escolha quando quiser.
    es-mx: Conoce qué cookies usa este sitio, para qué sirve cada una y cuánto dura, y cambia tu elección cuando quieras.

intro:
  pt-br: Cookies são pequenos dados que o site guarda no seu navegador. Aqui está tudo o que guardamos, por quê e por quanto tempo. Você pode mudar a sua escolha a qualquer momento.
  es-mx: Las cookies son pequeños datos que el sitio guarda en tu navegador. Aquí está todo lo que guardamos, para qué y por cuánto tiempo. Puedes cambiar tu elección en cualquier momento.

groups:
  - title: { pt-br: Necessários, es-mx: Necesarias }
    text:
      pt-br: Fazem o site e os formulários funcionarem. Só a escola tem acesso a eles.
      es-mx: Hacen que el sitio y los formularios funcionen. Solo la escuela tiene acceso a ellas.
    cookies:
      - name: consent, locale
        purpose:
          {
            pt-br: Lembram a sua escolha sobre cookies e o seu idioma.,
            es-mx: Recuerdan tu elección sobre las cookies y tu idioma.,
          }
        lifetime: { pt-br: 1 ano, es-mx: 1 año }
      - name: a_token, r_token, a_logout
        purpose: { pt-br: Mantêm você conectado à sua conta., es-mx: Mantienen abierta tu sesión. }
        lifetime: { pt-br: 1 dia ou 1 ano, es-mx: 1 día o 1 año }
      - name: known_browser
        purpose:
          pt-br: Deixa você entrar por este navegador mesmo que alguém esteja tentando adivinhar a sua senha.
          es-mx: Te deja entrar desde este navegador aunque alguien esté intentando adivinar tu contraseña.
        lifetime: { pt-br: 1 ano, es-mx: 1 año }
      - name: campaign, vereda:visit
        purpose:
          pt-br: Guardam o link pelo qual você chegou e o nome da primeira e da última campanha que trouxeram você, e contam as suas visitas. Só chegam até nós se você enviar um formulário.
          es-mx: Guardan el enlace por el que llegaste y el nombre de la primera y la última campaña que te trajeron, y cuentan tus visitas. Solo los registramos si envías un formulario.
        lifetime:
          {
            pt-br: A visita; as campanhas e a contagem ficam,
            es-mx: La visita; las campañas y el conteo se conservan,
          }
      - name: vereda:unsent-leads
        purpose:
          pt-br: Guarda um formulário enviado sem internet, até a conexão voltar.
          es-mx: Guarda un formulario enviado sin internet, hasta que vuelva la conexión.
        lifetime: { pt-br: Até 3 dias, es-mx: Hasta 3 días }
      - name: vereda:basket, vereda:purchase
        purpose:
          pt-br: Guardam os cursos e o cupom do seu carrinho, e o seu último pedido.
          es-mx: Guardan los cursos y el cupón de tu carrito, y tu último pedido.
        lifetime: { pt-br: Até você apagar, es-mx: Hasta que los borres }
      - name: vereda_banner_*, vereda_clock
        purpose:
          pt-br: Lembram a promoção que você fechou e acertam o relógio das promoções.
          es-mx: Recuerdan la promoción que cerraste y ajustan el reloj de las promociones.
        lifetime: { pt-br: 1 ano; o do relógio dura 1 hora, es-mx: 1 año; la del reloj dura 1 hora }
      - name: last_blog_article_visited
        purpose:
          pt-br: Lembra o último artigo que você leu, para o consultor saber do seu interesse se você pedir contato.
          es-mx: Recuerda el último artículo que leíste, para que el asesor sepa qué te interesa si pides que te contacten.
        lifetime: { pt-br: 30 dias, es-mx: 30 días }
      - name: last_schedule_event
        purpose:
          pt-br: Lembra o último evento que você abriu, para o consultor saber do seu interesse se você pedir contato.
          es-mx: Recuerda el último evento que abriste, para que el asesor sepa qué te interesa si pides que te contacten.
        lifetime: { pt-br: 30 dias, es-mx: 30 días }
      - name: vereda:registrations, attendee
        purpose:
          pt-br: Lembram em quais eventos você se inscreveu neste aparelho.
          es-mx: Recuerdan a qué eventos te registraste en este dispositivo.
        lifetime: { pt-br: Até você apagar, es-mx: Hasta que los borres }
      - name: vereda_test_*
        purpose:
          pt-br: Guarda a versão de uma página em teste que foi sorteada para você, e se você já se cadastrou ou comprou, para contarmos cada visitante uma vez só. Não identifica você. Se você recusar os cookies, paramos de contar.
          es-mx: Guarda qué versión de una página en prueba te tocó, y si ya te registraste o compraste, para contar a cada visitante una sola vez. No te identifica. Si rechazas las cookies, dejamos de contar.
        lifetime: { pt-br: 30 dias, es-mx: 30 días }
      - name: vereda_ab_*
        purpose:
          pt-br: Mostra sempre a mesma versão de uma página que estamos testando.
          es-mx: Te muestra siempre la misma versión de una página que estamos probando.
        lifetime: { pt-br: 7 dias, es-mx: 7 días }

  - title: { pt-br: Análise e publicidade, es-mx: Análisis y publicidad }
    text:
      pt-br: Só são usados se você aceitar. O site funciona igual sem eles.
      es-mx: Solo se usan si las aceptas. El sitio funciona igual sin ellas.
    cookies:
      - name: _ga
        purpose:
          pt-br: Conta visitas no Google Analytics, para sabermos quais páginas ajudam mais.
          es-mx: Cuenta las visitas en Google Analytics, para saber qué páginas ayudan más.
        lifetime: { pt-br: 2 anos, es-mx: 2 años }
      - name: gclid, fbclid, _fbp, _fbc
        purpose:
          pt-br: Dizem qual anúncio do Google ou da Meta trouxe você até aqui.
          es-mx: Indican qué anuncio de Google o de Meta te trajo hasta aquí.
        lifetime: { pt-br: Até 1 ano, es-mx: Hasta 1 año }
      - name: consent_id
        purpose:
          pt-br: Se informamos à Meta e ao Google os seus formulários e compras, é por ele que paramos quando você recusa os cookies.
          es-mx: Si informamos a Meta y a Google de tus formularios y compras, nos permite dejar de hacerlo cuando rechazas las cookies.
        lifetime: { pt-br: 1 ano, es-mx: 1 año }
      - name: sentryReplaySession
        purpose:
          pt-br: Ajuda a reproduzir um erro do site, com todos os textos e campos ocultos.
          es-mx: Ayuda a reproducir un error del sitio, con todos los textos y campos ocultos.
        lifetime: { pt-br: A visita, es-mx: La visita }

closing:
  pt-br: |
    ## Como apagar

    Você pode apagar ou bloquear cookies nas configurações de privacidade do seu navegador. Para saber o
    que temos sobre você ou pedir a exclusão, use o contato que aparece no rodapé.
  es-mx: |
    ## Cómo borrarlas

    Puedes borrar o bloquear las cookies en la configuración de privacidad de tu navegador. Para saber qué
    datos tuyos tenemos o pedir que los eliminemos, usa el contacto que aparece al pie de la página.
