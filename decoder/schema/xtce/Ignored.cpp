#include "decoder/schema/xtce/Ignored.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/xtce/Literals.h"
#include "decoder/schema/xtce/Vocabulary.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace unspool::xtce {
namespace {

enum class Fault : u8 { Attribute, Tag, Surplus, Truth };

struct Finding {
    Fault fault;
    std::string_view word;
    std::string_view parent;
    const Vocabulary* vocabulary; ///< The parent's.
    Location location;
    std::string_view rival = {}; ///< The earlier tag that makes this one surplus.
    u32 count = 0;
};

bool isXmlsOwn(std::string_view attribute)
{
    return attribute.starts_with("xml") || attribute.starts_with("xsi:") || attribute.ends_with(":schemaLocation");
}

/// Whether an attribute that is true or false says something else, which Element::flag() takes as false.
bool isNoTruthValue(const Element& element, std::string_view attribute)
{
    constexpr std::string_view kFlags[] = {"abstract",         "extrapolate",        "reflectData",
                                           "reflectRemainder", "useCalibratedValue", "validRangeAppliesToCalibrated"};
    if (std::find(std::begin(kFlags), std::end(kFlags), attribute) == std::end(kFlags) || element.flag(attribute, true))
        return false;
    const std::string word = keyword(element.requiredAttribute(attribute));
    return word != "false" && word != "0";
}

std::vector<std::string_view> wordsOf(const Vocabulary& vocabulary, Fault fault)
{
    if (fault == Fault::Attribute)
        return vocabulary.attributes;
    std::vector<std::string_view> tags;
    tags.reserve(vocabulary.children.size());
    for (const Vocabulary::Child& child : vocabulary.children)
        tags.push_back(child.tag);
    return tags;
}

/// Adds where the word would be read, or else what it may have been meant to be.
Message withAdvice(Message message, const Finding& finding)
{
    for (const Vocabulary& other : vocabularies()) {
        const std::vector<std::string_view> words = wordsOf(other, finding.fault);
        if (std::find(words.begin(), words.end(), finding.word) == words.end())
            continue;
        const std::size_t slash = other.tag.find('/');
        if (slash == std::string_view::npos)
            return Message(UNSPOOL_TEXT("Xtce", "%1 It is read in tags such as <%2>."), message, other.tag);
        return Message(UNSPOOL_TEXT("Xtce", "%1 It is read in the <%2> of tags such as <%3>."), message,
                       other.tag.substr(slash + 1), other.tag.substr(0, slash));
    }
    const std::vector<std::string_view> words = wordsOf(*finding.vocabulary, finding.fault);
    Suggestion suggestion(finding.word);
    for (const std::string_view word : words)
        suggestion.consider(word);
    constexpr std::size_t kShortestPart = 4;
    for (const std::string_view word : words) {
        if (!suggestion.found() && finding.word.size() >= kShortestPart &&
            lowerCase(word).find(lowerCase(finding.word)) != std::string::npos) {
            suggestion = Suggestion(word);
            suggestion.consider(word);
        }
    }
    return suggestion.after(std::move(message));
}

Message messageFor(const Finding& finding)
{
    if (finding.fault == Fault::Surplus) {
        return Message(UNSPOOL_TEXT("Xtce", "<%1> follows <%2> in <%3>, and only one of them is read."), finding.word,
                       finding.rival, finding.parent);
    }
    if (finding.fault == Fault::Truth) {
        return Message(
            UNSPOOL_TEXT("Xtce", "The attribute '%1' on <%2> is neither true nor false, and counts as false."),
            finding.word, finding.parent);
    }
    const SourceText text = finding.fault == Fault::Attribute
                                ? UNSPOOL_TEXT("Xtce", "The attribute '%1' is ignored on <%2>.")
                                : UNSPOOL_TEXT("Xtce", "<%1> is ignored in <%2>.");
    return withAdvice(Message(text, finding.word, finding.parent), finding);
}

Message withCount(Message message, u32 count)
{
    return count == 1 ? message : Message(UNSPOOL_TEXT("Xtce", "%1 This is the first of %2 places."), message, count);
}

class Search {
public:
    explicit Search(const Lowering& lowering) : m_lowering(lowering)
    {
        for (const Lowering::Note& note : lowering.notes)
            m_reported.emplace(note.location.file, note.location.line, note.location.column);
    }

    void look(const Element& element, const Vocabulary* vocabulary)
    {
        if (vocabulary == nullptr) {
            lookForDefinitions(element);
            return;
        }
        for (const auto& attribute : element.attributes) {
            const std::vector<std::string_view>& known = vocabulary->attributes;
            if (std::find(known.begin(), known.end(), attribute.name) == known.end() && !isXmlsOwn(attribute.name))
                add({Fault::Attribute, attribute.name, element.tag, vocabulary, element.location});
            else if (isNoTruthValue(element, attribute.name))
                add({Fault::Truth, attribute.name, element.tag, vocabulary, element.location});
        }
        // A container may be out of use only because its base is misspelt, so its own tags are still looked at.
        const bool isUnused = element.tag == "SequenceContainer" && !m_lowering.used.contains(&element);
        const std::size_t outer = m_taken.size();
        for (const Element& child : element.children) {
            const Vocabulary* inner = place(child, element, *vocabulary, outer);
            if (!isUnused)
                look(child, inner);
        }
        m_taken.resize(outer);
    }

    const std::vector<Finding>& findings() const { return m_findings; }

private:
    void lookForDefinitions(const Element& element)
    {
        for (const Element& child : element.children)
            look(child, m_lowering.used.contains(&child) ? vocabularyOf(child.tag) : nullptr);
    }

    /// Notes a child that is out of place. Returns its vocabulary, if it has one here.
    const Vocabulary* place(const Element& child, const Element& parent, const Vocabulary& vocabulary,
                            std::size_t firstTaken)
    {
        const auto known = std::find_if(vocabulary.children.begin(), vocabulary.children.end(),
                                        [&](const Vocabulary::Child& candidate) { return candidate.tag == child.tag; });
        if (known == vocabulary.children.end()) {
            const Location at = child.location;
            if (vocabulary.items == nullptr && !m_reported.contains({at.file, at.line, at.column}))
                add({Fault::Tag, child.tag, parent.tag, &vocabulary, at});
            return vocabulary.items;
        }
        if (known->repeats)
            return known->vocabulary;
        for (std::size_t i = firstTaken; i < m_taken.size(); ++i) {
            if (m_taken[i]->slot == known->slot) {
                add({Fault::Surplus, child.tag, parent.tag, &vocabulary, child.location, m_taken[i]->tag});
                return known->vocabulary;
            }
        }
        m_taken.push_back(&*known);
        return known->vocabulary;
    }

    void add(const Finding& finding)
    {
        const auto [entry, isNew] =
            m_indices.emplace(std::tuple(finding.fault, finding.word, finding.parent), m_findings.size());
        if (isNew)
            m_findings.push_back(finding);
        ++m_findings[entry->second].count;
    }

    const Lowering& m_lowering;
    std::set<std::tuple<u32, u32, u32>> m_reported; ///< Tags that were refused have their warning.
    std::vector<const Vocabulary::Child*> m_taken;  ///< The slots filled so far, in each open tag.
    std::map<std::tuple<Fault, std::string_view, std::string_view>, std::size_t> m_indices;
    std::vector<Finding> m_findings;
};

} // namespace

void reportIgnored(Lowering& lowering)
{
    Search search(lowering);
    for (const Element& document : lowering.catalog.documents())
        search.look(document, vocabularyOf(document.tag));
    // One more than a Reporter lists, so that it says that more follow.
    constexpr std::size_t kMostFindings = 1001;
    const std::vector<Finding>& findings = search.findings();
    for (std::size_t i = 0; i < std::min(findings.size(), kMostFindings); ++i)
        lowering.warn(findings[i].location, withCount(messageFor(findings[i]), findings[i].count));
}

} // namespace unspool::xtce
