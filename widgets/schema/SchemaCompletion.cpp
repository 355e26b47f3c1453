#include "widgets/schema/SchemaCompletion.h"

#include "widgets/schema/Sketch.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace unspool {
namespace {

using Sort = Sketch::Place::Sort;
using Word = Grammar::Word;

constexpr qsizetype kMostProposals = 200;

/// A tag in any of the files.
struct Ref {
    const Sketch* file = nullptr;
    int index = 0;

    const Sketch::Tag* operator->() const { return &file->tags()[index]; }
    Ref parent() const { return {file, (*this)->parent}; }
    QString name() const { return (*this)->attribute(u"name").toString(); }

    QList<Ref> children() const
    {
        QList<Ref> all;
        for (const int child : (*this)->children)
            all.append({file, child});
        return all;
    }
};

/// What the schema says of a name of its own.
QString helpOf(Ref tag)
{
    QStringList parts;
    for (const QStringView key : {u"type", u"unit", u"value"}) {
        if (!tag->attribute(key).isEmpty())
            parts << tag->attribute(key).toString();
    }
    const QString what = parts.isEmpty() ? tag->name.toString() : parts.join(", ");
    const QString description = tag->attribute(u"description").toString().simplified().left(80);
    QString help = description.isEmpty() ? what : what + " – " + description;
    return help.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
}

class Completer {
public:
    Completer(const Grammar& grammar, const QString& text, qsizetype cursor, const QStringList& others)
        : m_grammar(grammar), m_text(text), m_cursor(cursor), m_others(others), m_sketch(text, cursor),
          m_place(m_sketch.place()), m_tag{&m_sketch, m_place.tag}
    {
    }

    SchemaCompletion complete()
    {
        const QStringList path = m_sketch.pathOf(m_place.tag);
        if (m_place.sort == Sort::Elsewhere || path.isEmpty() || (path.size() > 1 && path.front() != "schema"))
            return {};
        replace(m_place.begin, m_place.end);
        m_result.isDue = true;
        const QStringView next = QStringView(m_text).sliced(m_place.end);
        if (m_place.sort == Sort::TagName) {
            offerAll(m_grammar.tagsIn(path.first(path.size() - 1)), next.startsWith(u' ') ? "" : " ");
        } else if (m_place.sort == Sort::EndTagName) {
            offer({path.back()}, next.startsWith(u'>') ? "" : ">");
        } else if (m_place.sort == Sort::AttributeName) {
            QList<Word> words = m_grammar.attributesOf(path);
            words.removeIf([&](const Word& word) { return !m_tag->attribute(word.text).isNull(); });
            offerAll(words, next.startsWith(u'=') ? "" : "=\"", next.startsWith(u'=') ? "" : "\"");
            m_result.isDue = m_text[m_place.begin - 1] == u' ' && !m_text[m_place.begin - 2].isSpace();
        } else {
            completeValue(path);
        }
        m_result.proposals += m_lessLikely;
        m_result.proposals.resize(std::min(m_result.proposals.size(), kMostProposals));
        return std::move(m_result);
    }

private:
    void replace(qsizetype begin, qsizetype end)
    {
        m_result.begin = begin;
        m_result.end = end;
        m_typed = m_text.mid(begin, m_cursor - begin);
    }

    /// The word that is typed, within the value.
    void replaceWord(QStringView punctuation)
    {
        const auto belongs = [&](QChar c) { return c.isLetterOrNumber() || c.isMark() || punctuation.contains(c); };
        qsizetype begin = m_cursor;
        qsizetype end = m_cursor;
        while (begin > m_place.begin && belongs(m_text[begin - 1]) && !QStringView(m_text).first(begin).endsWith(u".."))
            --begin;
        while (end < m_place.end && belongs(m_text[end]) && m_text[end] != u'.')
            ++end;
        replace(begin, end);
    }

    void offer(const Word& word, const QString& before = {}, const QString& after = {})
    {
        const bool starts = word.text.startsWith(m_typed, Qt::CaseInsensitive);
        if (word.text.isEmpty() || m_offered.contains(word.text) ||
            (!starts && !word.text.contains(u'.' + m_typed, Qt::CaseInsensitive)))
            return;
        m_offered << word.text;
        (starts ? m_result.proposals : m_lessLikely).append({word.text, word.help, before, after});
    }

    void offerAll(const QList<Word>& words, const QString& before = {}, const QString& after = {})
    {
        for (const Word& word : words)
            offer(word, before, after);
    }

    void completeValue(const QStringList& path)
    {
        const QString attribute = m_place.attribute.toString();
        const QList<Word> all = m_grammar.attributesOf(path);
        const bool isExpression = std::any_of(all.begin(), all.end(), [&](const Word& word) {
            return word.text == attribute && word.type == "Expression";
        });
        const bool isConstant = attribute == "const" || (attribute == "value" && m_tag->name == u"case");
        m_result.isWholeValue = !isExpression && !isConstant;
        replaceWord(m_result.isWholeValue ? u"_-" : u"_.@");
        if (!m_result.isWholeValue || attribute == "type" || attribute == "enum")
            findDeclarations();
        offerAll(m_grammar.keywordsOf(path, attribute));
        if (attribute == "type" || attribute == "enum") {
            for (const Ref declared : attribute == "type" ? m_structures : m_enums) {
                if (declared.name() != m_tag.parent().name() || attribute == "enum")
                    offer({declared.name(), helpOf(declared)});
            }
        }
        if (m_result.isWholeValue)
            return;
        m_result.isDue = attribute == "on" && m_cursor == m_place.begin;
        if (!isConstant) {
            if (attribute == "valid" || attribute == "until" || attribute == "calibration")
                offerMember(m_tag, {}, 0);
            offerScope(m_tag);
        }
        for (const Ref enumeration : std::as_const(m_enums)) {
            if (m_typed.isEmpty() && !isConstant) {
                offer({enumeration.name() + '.', helpOf(enumeration)});
                continue;
            }
            for (const Ref item : enumeration.children())
                offer({enumeration.name() + '.' + item.name(), helpOf(item)});
        }
        if (!isConstant)
            offerAll(m_grammar.keywordsOfType("Function"));
    }

    void findDeclarations()
    {
        for (const QString& other : m_others)
            m_otherSketches.emplace_back(other);
        findDeclarationsIn(m_sketch);
        for (const Sketch& sketch : m_otherSketches)
            findDeclarationsIn(sketch);
    }

    void findDeclarationsIn(const Sketch& sketch)
    {
        for (Ref tag{&sketch, 1}; tag.index < std::ssize(sketch.tags()); ++tag.index) {
            if (tag->name == u"structure") {
                m_structures << tag;
                m_structuresByName.insert(tag->attribute(u"name"), tag);
            } else if (tag->name == u"enum") {
                m_enums << tag;
            } else if (tag->name == u"preamble") {
                m_preambles << tag;
            } else if (const QStringView type = tag->attribute(u"type"); !type.isEmpty()) {
                m_uses[type] << (tag.parent()->name == u"switch" ? tag.parent() : tag);
            }
        }
    }

    /// The members before a member, and before each use of the structure around it, from the inside out.
    void offerScope(Ref start)
    {
        QList<Ref> members{start};
        QSet<const Sketch::Tag*> seen;
        for (qsizetype i = 0; i < members.size() && m_offered.size() < kMostProposals; ++i) {
            const Ref member = members[i];
            const bool isWhole = member->name == u"packet";
            const Ref around = isWhole ? member : member.parent();
            const QList<Ref> siblings = around->name == u"schema" ? QList<Ref>() : around.children();
            for (auto earlier = siblings.rbegin(); earlier != siblings.rend(); ++earlier) {
                if ((isWhole || earlier->index < member.index) && !seen.contains(earlier->operator->())) {
                    seen << earlier->operator->();
                    offerMember(*earlier, {}, 0);
                }
            }
            if (around->name == u"structure")
                members += m_uses.take(around->attribute(u"name"));
        }
        for (const Ref preamble : std::as_const(m_preambles)) {
            for (const Ref member : preamble.index == start->parent ? QList<Ref>() : preamble.children())
                offerMember(member, {}, 0);
        }
    }

    /// Of what lies inside it, one level is offered beyond what is typed.
    void offerMember(Ref member, const QString& prefix, int depth)
    {
        const QString path = prefix + member.name();
        if (member.name().isEmpty() || m_offered.size() >= kMostProposals)
            return;
        QList<Ref> structures;
        for (const Ref typed : member->name == u"switch" ? member.children() : QList{member}) {
            const QStringView type = typed->attribute(u"type");
            if (m_structuresByName.contains(type))
                structures << m_structuresByName[type];
        }
        if (structures.isEmpty() && member->name != u"switch") {
            offer({path, helpOf(member)});
        } else if (m_typed.startsWith(path + '.') ||
                   (depth == 0 && (member->name != u"switch" || !m_typed.isEmpty()))) {
            for (const Ref structure : std::as_const(structures)) {
                for (const Ref inner : structure.children())
                    offerMember(inner, path + '.', depth + 1);
            }
        } else {
            offer({path + '.', helpOf(member)});
        }
    }

    const Grammar& m_grammar;
    const QString& m_text;
    qsizetype m_cursor;
    const QStringList& m_others;
    const Sketch m_sketch;
    const Sketch::Place& m_place;
    const Ref m_tag;

    std::vector<Sketch> m_otherSketches;
    QList<Ref> m_structures;
    QList<Ref> m_enums;
    QList<Ref> m_preambles;
    QHash<QStringView, Ref> m_structuresByName;
    QHash<QStringView, QList<Ref>> m_uses; ///< The members that have a type, by its name.

    QString m_typed;
    QSet<QString> m_offered;
    SchemaCompletion m_result;
    QList<SchemaCompletion::Proposal> m_lessLikely; ///< Those that match only after a dot.
};

} // namespace

SchemaCompletion completeSchema(const Grammar& grammar, const QString& text, qsizetype cursor,
                                const QStringList& others)
{
    return Completer(grammar, text, cursor, others).complete();
}

} // namespace unspool
