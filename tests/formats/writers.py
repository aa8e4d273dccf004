"""Random corpora, and each known layout's writer."""

import json
from html import escape
from itertools import accumulate
from typing import NamedTuple

WORDS = "the a of and she it baker shop , . -LRB- n't Zoë 3.5 [ ] | & <b> 東京 said Tom".split()


class Text(NamedTuple):
    name: str
    sentences: list
    clusters: list
    """Of (sentence, first, last)."""

    @property
    def words(self):
        return [word for sentence in self.sentences for word in sentence]

    def spans(self, past_the_last=0):
        starts = list(accumulate(map(len, self.sentences), initial=0))
        return [
            [[starts[s] + a, starts[s] + b + past_the_last] for s, a, b in cluster]
            for cluster in self.clusters
        ]

    def marks(self):
        """For each word: the entities that open on it, outer first, and those that close, inner first."""
        spans = sorted((a, -b, entity) for entity, cluster in enumerate(self.spans()) for a, b in cluster)
        for at, word in enumerate(self.words):
            yield (
                word,
                [(entity, -b == at) for a, b, entity in spans if a == at],
                [(entity, a == at) for a, b, entity in reversed(spans) if -b == at],
            )


def random_text(name, rng):
    """Its mentions nest, as marks must."""
    sentences = [rng.choices(WORDS, k=rng.randint(1, 9)) for _ in range(rng.randint(1, 4))]
    spans = set()
    for _ in range(rng.randint(1, 12)):
        s = rng.randrange(len(sentences))
        a, b = sorted(rng.choices(range(len(sentences[s])), k=2))
        if not any(s == t and (c < a <= d < b or a < c <= b < d) for t, c, d in spans):
            spans.add((s, a, b))
    clusters = {}
    for span in sorted(spans):
        clusters.setdefault(rng.randrange(4), []).append(span)
    return Text(name, sentences, list(clusters.values()))


def lines(record):
    return lambda texts: "".join(json.dumps(record(text)) + "\n" for text in texts)


def fastcoref(text):
    starts = list(accumulate((len(word) + 1 for word in text.words), initial=0))
    clusters = [[[starts[a], starts[b + 1] - 1] for a, b in cluster] for cluster in text.spans()]
    return {"text": " ".join(text.words), "clusters": clusters, "clusters_strings": []}


def spacy(text):
    record = fastcoref(text)
    groups = {
        f"coref_clusters_{number}": [{"start": a, "end": b, "label": ""} for a, b in cluster]
        for number, cluster in enumerate(record["clusters"], 1)
    }
    return {"text": record["text"], "tokens": [{"id": 0}], "spans": {**groups, "coref_head_clusters_1": []}}


def ontonotes(text):
    sentences = [{"part_id": 0, "words": words, "coref_spans": []} for words in text.sentences]
    for entity, cluster in enumerate(text.clusters):
        for s, a, b in cluster:
            sentences[s]["coref_spans"].append([entity, a, b])
    return {"document_id": text.name, "sentences": sentences}


def s2e(texts):
    """Two subtokens to a word, after one that begins the document."""
    clusters = {
        f"{t.name}_0": [[[2 * a + 1, 2 * b + 2] for a, b in cluster] for cluster in t.spans()] for t in texts
    }
    maps = {f"{t.name}_0": [0, *(at for at in range(len(t.words)) for _ in "ab")] for t in texts}
    return f"{json.dumps(clusters)}\n{json.dumps(maps)}\n"


def scorch(text):
    links = [[cluster[0], other] for cluster in text.spans() for other in cluster[1:]]
    return {
        "name": text.name,
        "type": "graph",
        "mentions": [span for each in text.spans() for span in each],
        "links": links,
    }


def rows(text, row):
    marks = text.marks()
    return "\n".join(
        "".join(row(at, *next(marks)) + "\n" for at in range(1, len(words) + 1)) for words in text.sentences
    )


def stanza(texts):
    def row(at, word, opening, closing):
        chains = [f"{'unit' if alone else 'start'}-id{e}" for e, alone in opening] + [
            f"end-id{e}" for e, alone in closing if not alone
        ]
        return (
            f"{at}\t{word}\t_\t_\t_\t_\t{at - 1}\t_\t_\tstart_char=0"
            + f"|coref_chains={','.join(chains)}" * bool(chains)
        )

    return "\n".join(f"# newdoc id = {text.name}\n{rows(text, row)}" for text in texts)


def semeval(texts):
    def row(at, word, opening, closing):
        marks = [f"({e}{')' * alone}" for e, alone in opening] + [
            f"{e})" for e, alone in closing if not alone
        ]
        return f"{at}\t{word}\tlemma\tlemma\tN\tN\t{'|'.join(marks) or '_'}"

    return "".join(
        f"#begin document {text.name}\n{rows(text, row)}\n#end document {text.name}\n" for text in texts
    )


def inline(opens, closes, spelled):
    def written(text):
        return " ".join(
            "".join(opens(e) for e, _ in opening) + spelled(word) + "".join(closes(e) for e, _ in closing)
            for word, opening, closing in text.marks()
        )

    return lambda texts: "Here it is:\n```\n" + "\n\n".join(map(written, texts)) + "\n```\n"


def plain_text(texts):
    def token(word, opening, closing):
        marks = [f"[e{e}{']' * alone}" for e, alone in opening] + [
            f"e{e}]" for e, alone in closing if not alone
        ]
        return word + f"|{','.join(marks)}" * bool(marks)

    return "".join(" ".join(token(*each) for each in text.marks()) + "\n" for text in texts)


def escaped(marks):
    return lambda word: f"\\{word}" if word in marks else word


PLAIN = lines(lambda t: {"doc_key": t.name, "sentences": t.sentences, "clusters": t.spans()})
WRITERS = {
    "wl-coref": lines(
        lambda t: {
            "document_id": t.name,
            "part_id": 0,
            "cased_words": t.words,
            "clusters": [],
            "span_clusters": t.spans(1),
        }
    ),
    "Maverick": lines(
        lambda t: {"tokens": t.words, "clusters_token_offsets": t.spans(), "clusters_char_offsets": None}
    ),
    "fastcoref": lines(fastcoref),
    "fastcoref's JSON": lines(lambda t: {"text": t.words, "clusters": t.spans(1), "clusters_strings": []}),
    "spaCy": lines(spacy),
    "s2e-coref": s2e,
    "PreCo": lines(
        lambda t: {
            "id": t.name,
            "sentences": t.sentences,
            "mention_clusters": [[[s, a, b + 1] for s, a, b in c] for c in t.clusters],
        }
    ),
    "OntoNotes": lines(ontonotes),
    "coref-data": lines(
        lambda t: {
            "id": t.name,
            "sentences": [{"tokens": [{"text": w} for w in each]} for each in t.sentences],
            "coref_chains": t.clusters,
        }
    ),
    "scorch": lines(scorch),
    "Stanza": stanza,
    "SemEval-2010": semeval,
    "[Ann|1]": inline(lambda _: "[", lambda e: f"|{e}]", escaped("[]|")),
    "[Ann](#1)": inline(lambda _: "[", lambda e: f"](#{e})", escaped("[]")),
    "XML": inline(lambda e: f'<m id="{e}">', lambda _: "</m>", escape),
    "CRAC": plain_text,
}
