import type { Language } from './english';

const KANA = [
  'あ か さ た な は ま や ら わ が ざ だ ば',
  'い き し ち に ひ み ゆ り を ぎ じ ゃ び',
  'う く す つ ぬ ふ む よ る ん ぐ ず ゅ ぶ',
  'え け せ て ね へ め っ れ ー げ ぜ で べ',
  'お こ そ と の ほ も ょ ろ ・ ご ぞ ど ぼ',
];
const katakana = (row: string): string =>
  row.replace(/[ぁ-ん]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

export const japanese: Language = {
  name: '日本語',
  theme: {
    locale: 'ja',
    fontSize: 14,
    words: {
      close: '閉じる',
      keyboard: 'キーボード',
      shift: 'カナ',
      capsLock: 'カナ固定',
      spaceBar: '空白',
      caretLeft: '左へ',
      caretRight: '右へ',
      erase: '消す',
      done: '決定',
      pickedUp: (card) => `${card}を選んだ。`,
      dropped: (card, target) => `${target}に${card}を使った。`,
      dropRefused: (card, target) => `${target}に${card}は使えない。`,
      putBack: (card) => `${card}を戻した。`,
    },
  },
  keyboard: [{ text: 'かな', rows: KANA, shifted: KANA.map(katakana) }],

  title: '灯火の橋',
  askName: 'ランタンを持つ者の名は？',
  begin: '旅立つ',
  next: '次へ',
  fighters: { hero: '灯守', pedlar: '行商人', mirecap: 'ヌマタケ', queen: '蛾の女王' },
  greeting: (hero) =>
    `ホウ！[key]${hero}[/key]だね？[pause=300]橋には[key]蛾の女王[/key]がいる。残る灯りは、もうお前さんのだけだよ。`,
  offer: 'その札では心細いね。幸い、私には良い札がある。幸い、お前さんには金貨がある。',
  threat: 'なんて小さく、甘い炎。[pause=400]もっと近くへ。',
  retort: '気をつけろ。こいつは噛みつくぞ。',

  shop: '行商人の店',
  sold: '売り切れ',
  leave: '橋へ向かう',
  price: (gold) => `金貨${gold}枚`,

  hint: '攻撃は敵に、スキルは自分に使おう',
  yourTurn: 'あなたの番',
  endTurn: 'ターン終了',
  drawPile: '山札',
  discards: '捨て札',
  intent: '次の行動',
  victory: '勝利',
  defeat: '灯は消えた',
  epilogue: {
    victory: (hero) => `${hero}が橋を渡ると、灯りがひとつ、またひとつと目を覚ました。`,
    defeat: (hero) => `蛾の群れが迫る。${hero}よ、芯を整えて、もう一度。`,
  },
  again: 'もう一度',

  deck: 'デッキ',
  search: '検索',
  filters: { all: 'すべて', attack: '攻撃', skill: 'スキル' },
  noCards: '該当するカードなし',

  settings: '設定',
  language: '言語',
  volume: '音量',
  lessMotion: '動きを減らす',
  backEnd: '描画方式（再起動）',

  cards: {
    strike: '杖の一撃',
    ward: '守り',
    spark: '火花',
    flare: '閃光',
    refill: '油差し',
    fireflies: '蛍の群れ',
    mirror: '月の鏡',
    comet: '彗星',
    dawn: '夜明け',
  },
  effects: {
    damage: (n) => `[b]${n}[/b]ダメージ。`,
    burn: (n, term) => `${term}[b]${n}[/b]を付与。`,
    dazzle: (n, term) => `${term}[b]${n}[/b]を付与。`,
    guard: (n, term) => `${term}[b]${n}[/b]を得る。`,
    oil: (n, term) => `${term}[b]${n}[/b]を得る。`,
    draw: (n) => `[b]${n}[/b]枚引く。`,
  },
  allFoes: '敵全体に',
  cost: (n, term) => `${term}を[b]${n}[/b]使う。`,
  terms: { burn: '火傷', dazzle: '幻惑', guard: '防御', oil: '油' },
  glossary: {
    burn: 'ターン開始時にこの数だけダメージを受け、1減る。[link=guard]防御[/link]では防げない。',
    dazzle: 'このターン数の間、攻撃が半分になる。[link=burn]火傷[/link]は弱まらない。',
    guard: '次のターンまでダメージを防ぐ。[link=burn]火傷[/link]は防げない。',
    oil: 'カードを使うのに必要。毎ターン3に戻る。',
  },
};
