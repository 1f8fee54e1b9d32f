/** One recipe, written in the markup that Word for Windows and Google Docs put on the clipboard. */
export const RECIPE = `## Pão de queijo

Use **polvilho** *azedo*, da [feira](https://example.com/feira).

- Queijo
  - Minas
- Ovos

1. Misture
2. Asse

![](FILE)

| Forno | Tempo |
| - | - |
| 180 | 25 |`;

const wordItem = (list, level, marker, text) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l${list} level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>`;
const row = (cells, draw) => `<tr style='height:0pt'>${cells.map(draw).join('')}</tr>`;
const rows = (draw) => row(['Forno', 'Tempo'], draw) + row(['180', '25'], draw);

export const fromWord = (png) => ({
  'text/html': `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<link rel=File-List href="file:///C:/Temp/msohtmlclip1/01/clip_filelist.xml">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {font-family:"Calibri",sans-serif;} --></style></head><body lang=PT-BR><!--StartFragment-->
<h1><a name="_Toc1"></a>Pão de queijo<o:p></o:p></h1>
<p class=MsoNormal><u>Use</u> <b style='mso-bidi-font-weight:normal'>polvilho </b><i><span style='color:red'>azedo</span></i>,
da <a href="https://example.com/feira">feira</a>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem(0, 1, '·', 'Queijo')}${wordItem(0, 2, 'o', 'Minas')}${wordItem(0, 1, '·', 'Ovos')}
${wordItem(1, 1, '1.', 'Misture')}${wordItem(1, 1, '2.', 'Asse')}
<p class=MsoNormal><!--[if gte vml 1]><v:shape id="Imagem_1"></v:shape><![endif]--><![if !vml]><img width=300 height=200
src="file:///C:/Temp/msohtmlclip1/01/clip_image002.png" v:shapes="Imagem_1"><![endif]></p>
<table class=MsoTableGrid border=1>${rows((text) => `<td width=283 valign=top><p class=MsoNormal>${text}<o:p></o:p></p></td>`)}</table>
<!--EndFragment--></body></html>`,
  'text/rtf': String.raw`{\rtf1{\*\shppict{\pict{\*\picprop\shplid1025{\sp{\sn shapeType}{\sv 75}}}\picw79\pngblip\bliptag-1{\*\blipuid ff00ff00}
${png.toString('hex').replace(/.{128}/g, '$&\r\n')}}}{\nonshppict{\pict\wmetafile8 0100090000}}}`,
});

const span = (text, style = '') =>
  `<span style="font-size:11pt;font-family:Arial;color:#000000;font-weight:400;white-space:pre-wrap;${style}">${text}</span>`;
const line = (html) => `<p dir="ltr" style="line-height:1.38;margin-top:0pt;">${html}</p>`;
const item = (level, text) =>
  `<li dir="ltr" style="list-style-type:disc;" aria-level="${level}">${line(span(text))}</li>`;

export const fromGoogleDocs = (png) => ({
  'text/html': [
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">',
    `<h1 dir="ltr">${span('Pão de queijo')}</h1>`,
    line(
      `${span('Use ')}${span('polvilho', 'font-weight:700')}${span(' ')}${span('azedo', 'font-style:italic')}${span(', da ')}` +
        `<a href="https://example.com/feira">${span('feira', 'text-decoration:underline')}</a>${span('.')}`,
    ),
    `<br><ul>${item(1, 'Queijo')}<ul>${item(2, 'Minas')}</ul>${item(1, 'Ovos')}</ul>`,
    `<ol>${item(1, 'Misture')}${item(1, 'Asse')}</ol>`,
    line(span(`<img src="data:image/png;base64,${png.toString('base64')}" width="300">`)),
    line(span('<img src="https://pictures.example/1">')),
    `<div dir="ltr" align="left"><table><colgroup><col width="301"><col width="301"></colgroup><tbody>`,
    rows((text) => `<td style="vertical-align:top;">${line(span(text))}</td>`),
    '</tbody></table></div></b><br class="Apple-interchange-newline">',
  ].join(''),
});
