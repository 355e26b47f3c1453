"""The check of the translations finds each sort of fault."""

import unittest
from xml.etree import ElementTree

from completeness import faults


def file(*messages: str) -> ElementTree.Element:
    return ElementTree.fromstring(f"<TS language='de'><context><name>C</name>{''.join(messages)}</context></TS>")


def single(source: str, text: str, attributes: str = "") -> str:
    return f"<message><source>{source}</source><translation {attributes}>{text}</translation></message>"


def plural(source: str, *forms: str) -> str:
    texts = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
    return f"<message numerus='yes'><source>{source}</source><translation>{texts}</translation></message>"


def found(template: ElementTree.Element, translation: ElementTree.Element) -> list[str]:
    return [fault.split(":")[0] for fault in faults(template, translation, "de")]


class CompletenessTest(unittest.TestCase):
    def test_a_good_translation_passes(self) -> None:
        good = file(single("&amp;Open %1 in %2", "In %2 %1 ö&amp;ffnen"), plural("%n gaps", "%n Lücke", "%n Lücken"))
        self.assertEqual(found(good, good), [])

    def test_texts_that_the_sources_gained_or_lost_fail(self) -> None:
        self.assertEqual(found(file(single("Gap", "")), file()), ["missing"])
        self.assertEqual(found(file(), file(single("Gap", "Lücke"))), ["obsolete"])

    def test_each_fault_of_a_text_is_named(self) -> None:
        cases = [
            ("unfinished", single("Gap", "Lücke", "type='unfinished'")),
            ("vanished", single("Gap", "Lücke", "type='vanished'")),
            ("empty", single("Gap", "")),
            ("empty", plural("%n gaps", "%n Lücke", "")),
            ("wrong number of plural forms", plural("%n gaps", "%n Lücken")),
            ("wrong placeholders", plural("%n gaps", "%n Lücke", "Lücken")),
            ("wrong placeholders", single("%1 of %2", "%1 von %1")),
            ("plural in brackets", plural("%n gap(s)", "%n Lücke(n)", "%n Lücken")),
            ("wrong mnemonic", single("&amp;File", "Datei")),
            ("wrong options", single("See --help.", "Siehe --hilfe.")),
            ("wrong tags", single("&lt;packet>", "&lt;Paket>")),
            ("wrong file patterns", single("All (*)", "Alle")),
            ("wrong last line end", single("Usage\n", "Aufruf")),
            ("translated shortcut", single("Ctrl+G", "Strg+G")),
            ("has a location", single("Gap", "Lücke").replace("<source>", "<location line='1'/><source>")),
        ]
        for fault, message in cases:
            with self.subTest(message):
                self.assertEqual(found(file(message), file(message)), [fault])


if __name__ == "__main__":
    unittest.main()
