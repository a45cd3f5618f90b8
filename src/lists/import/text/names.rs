//! What people call columns, sections and parts of speech, in the game's languages.

use crate::game::spelling::without_accent;

use super::{starts_with_capital, word_count};

/// Names in lower case, parted by commas.
#[derive(Clone, Copy)]
pub struct Names(&'static str);

pub const WORDS: Names = Names(
    "word,words,spelling word,spelling words,vocabulary word,vocabulary words,\
    palabra,palabras,mot,mots,wort,wörter,parola,parole,palavra,palavras,слово,слова,λέξη,λέξεις,\
    woord,woorden,słowo,słowa,wyraz,wyrazy,kelime,kelimeler,sözcük,מילה,מילים,كلمة,الكلمة,كلمات",
);
/// These head the words only beside another known name. Alone, they are secrets.
pub const TERMS: Names = Names(
    "term,terms,answer,answers,secret,solution,phrase,word/phrase,word or phrase,headword,keyword,\
    spelling,spellings,vocabulary,vocab,front,lemma,expression,noun,nouns,nomen,substantiv,sustantivo,término,terme,begriff,vokabel,termine,termo",
);
pub const CLUES: Names = Names(
    "clue,clues,hint,hints,definition,definitions,meaning,meanings,\
    description,question,translation,sentence,example,example sentence,back,\
    pista,pistas,definición,significado,traducción,indice,indices,définition,traduction,\
    hinweis,tipp,bedeutung,übersetzung,indizio,definizione,significato,traduzione,\
    dica,definição,tradução,подсказка,определение,значение,перевод,στοιχείο,υπόδειξη,ορισμός,\
    aanwijzing,betekenis,omschrijving,vertaling,podpowiedź,wskazówka,definicja,znaczenie,\
    ipucu,anlam,tanım,підказка,визначення,значення,переклад,רמז,הגדרה,تلميح,المعنى",
);
pub const OTHER_ANSWERS: Names = Names("other answers,alternatives,also,synonyms,variants");
/// Columns that are neither words nor clues.
pub const BOOKKEEPING: Names = Names(
    "n,no,nº,nr,num,number,id,guid,index,rank,count,frequency,length,letters,points,score,\
    difficulty,date,focus,rule,pattern,gender,plural,article,artikel,mehrzahl,pluriel,tag,tags,deck,notetype,type,pos,\
    part of speech,word class,language,image,audio,nivel,niveau,livello,nível,уровень",
);
pub const TOPICS: Names = Names(
    "category,theme,topic,group,subject,categoría,tema,catégorie,thème,kategorie,thema,\
    categoria,категория,тема,κατηγορία,θέμα,categorie,kategoria,temat,kategori,konu,категорія",
);
/// Columns that could be either.
pub const THINGS: Names = Names("name,title,text,item,note,notes,country,capital,singular");
/// With a number after it, one of these heads a part of a worksheet.
pub const SECTIONS: Names = Names(
    "week,lesson,unit,list,chapter,part,set,group,level,year,grade,term,day,page,test,module,\
    section,wk,round,session,semana,lección,unidad,lista,tema,semaine,leçon,unité,liste,woche,lektion,kapitel,\
    settimana,lezione,unità,lição,unidade,неделя,урок,εβδομάδα,μάθημα,ενότητα,\
    lijst,tydzień,lekcja,hafta,ders,ünite,тиждень",
);
const NUMBERS: Names = Names("one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve");
/// What a title ends in.
pub const LISTS: Names = Names("words,list,spelling,spellings,vocabulary");
/// What a pupil fills in at the top of a worksheet.
pub const BLANKS: Names = Names(
    "name,date,class,score,teacher,nombre,fecha,clase,nom,prénom,classe,datum,klasse,nome,data,\
    имя,фамилия,дата,класс,όνομα,ημερομηνία,naam,klas,imię,nazwisko,klasa,tarih,sınıf,прізвище,клас",
);
/// What a sheet has below its words.
pub const FOOTERS: Names =
    Names("score,total,signature,signed,summe,totale,totaal,firma,unterschrift,итого");
/// How a letter begins and ends.
pub const GREETINGS: Names =
    Names("dear,hi,hello,thanks,thank,regards,kind,best,many,yours,bonjour,chers,hola,liebe,hallo");
/// What further words are called, after a list's own.
pub const EXTRAS: Names = Names("bonus,extra,challenge,extension");
/// Few phrases are without one of these.
pub const LINKING_WORDS: Names = Names(
    "a,an,the,of,to,in,on,at,and,is,for,with,your,el,la,los,de,en,y,le,les,un,du,der,die,das,und,\
    il,di,o,e,и,в,на,не,το,και",
);
pub const GRAMMAR: Names = Names(
    "noun,verb,adjective,adverb,pronoun,preposition,conjunction,interjection,determiner,\
    phrasal,phrase,idiom,plural,countable,uncountable,transitive,intransitive,\
    n,v,vb,vt,vi,adj,adv,pron,prep,conj,interj,det,phr,pl,m,f,nm,nf,\
    sustantivo,verbo,adjetivo,adverbio,nom,verbe,adjectif,adverbe,nomen,substantiv,adjektiv,\
    sostantivo,aggettivo,substantivo,сущ,гл,прил,ουσ,επίθ",
);

/// No name is longer.
const MAX_BYTES: usize = 60;

impl Names {
    /// Ignores case, punctuation at either end and a remark in brackets: "Clue (optional):" is "clue".
    pub fn has(self, name: &str) -> bool {
        let name = bare(name);
        name.len() <= MAX_BYTES && {
            let name = name.to_lowercase();
            self.0.split(',').any(|it| it == name)
        }
    }
}

fn bare(name: &str) -> &str {
    name.split_once('(')
        .map_or(name, |(before, _)| before)
        .trim_matches(|it: char| !it.is_alphanumeric())
}

/// The same for `Français` and `francais`.
pub fn folded(name: &str) -> String {
    bare(name).chars().take(MAX_BYTES).map(without_accent).collect()
}

/// `Week 3`, `Group A` or `Year 4 spellings`.
pub fn is_numbered_section(text: &str) -> bool {
    let is_number = |word: &str| {
        let word = word.trim_matches(['#', ':']);
        word.starts_with(|it: char| it.is_ascii_digit())
            || ["A", "B", "C", "D", "E"].contains(&word)
            || (starts_with_capital(word) && NUMBERS.has(word))
    };
    let words = || text.split_whitespace();
    // `Week1` has no space in it.
    let is_joined = |word: &str| {
        word.ends_with(|it: char| it.is_ascii_digit())
            && SECTIONS.has(word.trim_end_matches(char::is_numeric))
    };
    words().take(1).any(is_joined)
        || words().zip(words().skip(1)).any(|(name, next)| is_number(next) && SECTIONS.has(name))
}

/// A numbered section, or a title such as `Challenge words`.
pub fn is_section(text: &str) -> bool {
    // The last word may be a verb, as in `Our spellings are`.
    let ends_as_title = || {
        text.split_whitespace()
            .rev()
            .take(2)
            .enumerate()
            .any(|(back, it)| LISTS.has(it) && (back == 0 || text.ends_with(" are")))
    };
    is_numbered_section(text)
        || (starts_with_capital(text) && word_count(text) > 1 && ends_as_title())
}

/// `noun`, `adj.` or `n, v`.
pub fn is_grammar(text: &str) -> bool {
    let mut parts =
        text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).peekable();
    parts.peek().is_some() && parts.all(|it| GRAMMAR.has(it))
}
