# What `slotnet import hassil` puts in a domain's language file.

# Recognisers write these in any language.
hesitations: [uh, uhm, um, umm, ah, eh, ehm, er, erm, hm, hmm, mm, äh, ähm, öh, euh]

# No editing phrase here is also the language's word for "not": "the kitchen, not the hall".
languages:
  ar: {hesitations: [آه, امم], editing: [أقصد, عفوا]}
  bg: {hesitations: [ъъ, ами], editing: [тоест, искам да кажа]}
  ca: {editing: [vull dir, perdó]}
  cs: {editing: [vlastně, pardon, chci říct]}
  da: {hesitations: [øh, øhm], editing: [nej, jeg mener, undskyld]}
  de: {editing: [nein, nee, ich meine, entschuldigung]}
  el: {hesitations: [εε, εμ], editing: [εννοώ, συγγνώμη]}
  en: {editing: [no, i mean, sorry, no wait]}
  es: {editing: [digo, quiero decir, perdón, mejor dicho]}
  fi: {hesitations: [öö, tota], editing: [eikun, ei kun, ei vaan, tarkoitan]}
  fr: {editing: [non, pardon, je veux dire]}
  he: {hesitations: [אה, אמ], editing: [כלומר, סליחה]}
  hu: {hesitations: [ööö, izé], editing: [vagyis, bocsánat, akarom mondani]}
  id: {editing: [maksud saya, maksudku]}
  it: {editing: [no, anzi, cioè, scusa]}
  ja: {hesitations: [えーと, ええと], editing: [いや, じゃなくて]}
  ko: {hesitations: [어, 음], editing: [아니, 아니고]}
  nb: {hesitations: [øh], editing: [nei, jeg mener, unnskyld]}
  nl: {editing: [nee, ik bedoel, sorry]}
  pl: {hesitations: [yyy, eee], editing: [to znaczy, przepraszam]}
  pt: {editing: [quer dizer, aliás, desculpa]}
  ro: {hesitations: [ăă], editing: [adică, pardon]}
  ru: {hesitations: [э, ээ, эм], editing: [нет, то есть, вернее]}
  sk: {editing: [vlastne, pardon]}
  sv: {editing: [nej, jag menar, förlåt]}
  th: {hesitations: [เอ่อ, อืม], editing: [เอ้ย, หมายถึง]}
  tr: {hesitations: [ıı, şey], editing: [hayır, pardon, yani]}
  uk: {hesitations: [ее, ем], editing: [ні, тобто]}
  vi: {hesitations: [ờ, ừm], editing: [ý tôi là, à không]}
  zh: {hesitations: [嗯, 呃], editing: [不对, 不對, 我是说, 我是說]}
