#include "decoder/schema/NameSearch.h"

#include <QStringList>

#include <algorithm>

namespace unspool {
namespace {

constexpr std::size_t kShortestPiece = 3;
constexpr std::size_t kNowhere = std::u16string_view::npos;

QString textOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::u16string lettersOf(const QString& text)
{
    std::u16string letters;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter.isLetterOrNumber() || letter.isSurrogate())
            letters += letter.unicode();
    }
    return letters;
}

bool holds(std::u16string_view text, std::u16string_view word)
{
    // For each start of the word, the earliest place in the text at which that can end.
    std::vector<std::size_t> ends(word.size() + 1, kNowhere);
    ends[0] = 0;
    for (std::size_t first = 0; first < word.size(); ++first) {
        const bool startsNumber = QChar::isDigit(word[first]) && (first == 0 || !QChar::isDigit(word[first - 1]));
        std::size_t at = ends[first];
        for (std::size_t end = first + 1; end <= word.size() && at != kNowhere; ++end) {
            const std::size_t length = end - first;
            at = text.find(word.substr(first, length), at);
            const bool cutsNumber = end < word.size() && QChar::isDigit(word[end - 1]) && QChar::isDigit(word[end]);
            if (at != kNowhere && !cutsNumber && (length >= kShortestPiece || length == word.size() || startsNumber))
                ends[end] = std::min(ends[end], at + length);
        }
    }
    return ends.back() != kNowhere;
}

} // namespace

NameSearch::NameSearch(std::string_view typed)
{
    for (const QString& word : textOf(typed).simplified().split(' ')) {
        if (std::u16string letters = lettersOf(word); !letters.empty())
            m_words.push_back(std::move(letters));
    }
}

bool NameSearch::finds(std::string_view name, std::string_view description) const
{
    if (isEmpty())
        return true;
    const std::u16string inName = lettersOf(textOf(name));
    const std::u16string inDescription = lettersOf(textOf(description));
    return std::all_of(m_words.begin(), m_words.end(),
                       [&](const std::u16string& word) { return holds(inName, word) || holds(inDescription, word); });
}

std::vector<bool> NameSearch::findIn(const Layout& layout) const
{
    std::vector<bool> found(layout.nodes.size(), isEmpty());
    // An XTCE parameter is known by its own name, whichever container holds it.
    const bool namesCases = layout.schema->language != Schema::Language::Xtce;
    std::vector<std::string> paths(isEmpty() ? 0 : layout.nodes.size());
    for (NodeId id = 0; id < paths.size(); ++id) {
        const Node& node = layout.nodes[id];
        if (node.member == nullptr || node.member->hidden)
            continue;
        if (node.choice != nullptr && node.structure != nullptr) {
            found[id] = finds(node.structure->name, node.structure->description);
            paths[id] = namesCases ? node.structure->name : paths[node.parent];
        } else if (node.member->inlined || node.member->bareItems || node.shape == Node::Shape::Switch) {
            paths[id] = paths[node.parent];
            found[id] = found[node.parent];
        } else {
            std::string path = paths[node.parent] + '.' + node.member->name;
            found[id] = found[node.parent] || finds(path, node.member->description);
            if (!node.children.empty())
                paths[id] = std::move(path);
        }
    }
    for (auto id = static_cast<NodeId>(paths.size()); id-- > 0;) {
        if (found[id] && layout.nodes[id].parent != kNone)
            found[layout.nodes[id].parent] = true;
    }
    return found;
}

} // namespace unspool
