#include "decoder/schema/NameResolver.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/RealExpression.h"
#include "decoder/expression/TimeExpression.h"
#include "decoder/schema/ItemPath.h"
#include "decoder/schema/Layout.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/TextComparison.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

namespace unspool {
namespace {

/// Terms copied and cases looked into. It bounds a long expression in a structure that is used very often.
constexpr u64 kMostWork = 8'000'000;

bool mentionsElements(const Expression& expression)
{
    return expression.op == Op::Name || expression.op == Op::Parameter ||
           std::any_of(expression.operands.begin(), expression.operands.end(), mentionsElements);
}

/// Splits off the part of a dotted path before its first dot.
std::string_view takeFirst(std::string_view& path)
{
    const std::string_view first = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(path.size(), first.size() + 1));
    return first;
}

std::string_view withoutIndices(std::string_view word)
{
    return word.substr(0, word.find('['));
}

class NameResolver {
public:
    NameResolver(Layout& layout, Reporter& reporter) : m_layout(layout), m_nodes(layout.nodes), m_reporter(reporter)
    {
        m_smallConstants.fill(kNone);
    }

    void run()
    {
        for (NodeId id = 0; id < m_nodes.size(); ++id) {
            if (m_nodes[id].member != nullptr && m_nodes[id].choice == nullptr)
                resolveMember(id);
        }
        m_layout.resume = resolve(m_layout.schema->resume, m_layout.packet);
        addParameterWriters();
        numberVariables();
    }

private:
    enum class When : u8 { Once, BeforeItem, AfterItem };

    /// One expression on its way.
    struct Use {
        NodeId node = kNone; ///< The packet itself for `resume`.
        bool seesItself = false;
        Location location;
        bool failed = false;
        bool isPerItem = false;  ///< In an array, it is evaluated for each item.
        bool takesReals = false; ///< Its names become what typedAsReal() wants.
        bool isTime = false;     ///< The value of a `time`, in which an unsigned element is never negative.
    };

    /// One name on its way down to the elements that it means.
    struct Search {
        std::vector<NodeId> writers;
        Message refusal;
        bool inBrokenElement = false;
        bool takesReals = false;
        bool takesText = false;
        /// The last part that was not found, and the structures that lack it.
        std::string_view missing;
        std::vector<NodeId> lacking;
    };

    /// Variables that share a writer are joined into one.
    struct Draft {
        u32 joinedTo = 0;
        NodeId scope = kNone;
    };

    void resolveMember(NodeId id)
    {
        Node& node = m_nodes[id];
        const Member& member = *node.member;
        node.condition = resolve(member.condition, id);
        node.at = resolve(member.at, id);
        node.bits = resolve(member.bits, id);
        node.value = resolveValue(id);
        node.size = resolve(member.size, id, When::BeforeItem);
        node.count = resolve(member.count, id);
        node.on = resolveSubject(member, id);
        node.valid = resolve(member.valid, id, When::AfterItem);
        node.until = resolve(member.until, id, When::AfterItem);
        if (member.checksum) {
            node.checksumFrom = resolve(member.checksum->from, id);
            node.checksumTo = resolve(member.checksum->to, id);
            node.checksumAppend = resolve(member.checksum->append, id);
        }
        if (member.meaning && member.meaning->calibration && mentionsElements(*member.meaning->calibration))
            node.calibration = resolve(*member.meaning->calibration, {id, false, member.location});
    }

    /// Of a switch.
    ExpressionId resolveSubject(const Member& member, NodeId id)
    {
        std::optional<Expression> pick = pickOfCaseTexts(member);
        if (!pick)
            return resolve(member.on, id, When::BeforeItem);
        const ExpressionId resolved = resolve(Formula{std::move(*pick), {}, member.on->location}, id, When::BeforeItem);
        if (resolved == kNone)
            return kNone;
        const Expression& lowered = m_layout.expressions[resolved];
        if (lowered.op != Op::Pick || lowered.operands[1].isConstant()) // Its characters stand for numbers.
            return resolve(member.on, id, When::BeforeItem);
        if (!hasOnlyTextCases(member)) {
            m_reporter.error(member.on->location,
                             Message(UNSPOOL_TEXT("Schema", "In a switch on a text, each case's value is a text in "
                                                            "quotes.")));
        }
        return resolved;
    }

    ExpressionId resolve(const std::optional<Formula>& formula, NodeId id, When when = When::Once)
    {
        if (!formula)
            return kNone;
        const Member* member = m_nodes[id].member;
        const bool isPlaced = formula->location.line != 0 || member == nullptr;
        return resolve(formula->expression, {.node = id,
                                             .seesItself = when == When::AfterItem,
                                             .location = isPlaced ? formula->location : member->location,
                                             .isPerItem = when != When::Once});
    }

    /// The value of a computed element, made to fit its type.
    ExpressionId resolveValue(NodeId id)
    {
        const Member& member = *m_nodes[id].member;
        if (!member.value || !member.bits)
            return kNone;
        const i64 bits = member.bits->expression.value;
        const auto with = [](Op op, Expression a, i64 b) {
            return Expression::binary(op, std::move(a), Expression::constant(b));
        };
        Expression value = member.value->expression;
        if (member.format.type == NumberType::Bool)
            value = with(Op::NotEqual, std::move(value), 0);
        else if (member.format.type == NumberType::Unsigned && bits != 64)
            value = with(Op::BitAnd, std::move(value), static_cast<i64>(lowMask(static_cast<u32>(bits))));
        else if (member.format.type == NumberType::Signed && bits != 64)
            value = with(Op::ShiftRight, with(Op::ShiftLeft, std::move(value), 64 - bits), 64 - bits);
        const Location location = member.value->location.line != 0 ? member.value->location : member.location;
        const bool isTime = member.meaning && member.meaning->epoch && lowerCase(member.typeName) == "time";
        return resolve(value,
                       {.node = id, .location = location, .takesReals = isReal(member.format.type), .isTime = isTime});
    }

    void turnIntoFloat(Expression& expression, Use& use)
    try {
        const i64 bits = m_nodes[use.node].member->bits->expression.value;
        expression = Expression::unary(Op::FromReal, typedAsReal(std::move(expression)), bits);
        foldConstants(expression);
        if (const std::string_view function = findInexactFunction(expression); !function.empty()) {
            fail(use, Message(UNSPOOL_TEXT("Schema", "The last bits of %1() differ between processors, so it may not "
                                                     "decide a 'value'. Use it in this element's 'calibration'."),
                              function));
        }
    } catch (const Error& error) {
        fail(use, error.message());
    }

    ExpressionId resolve(const Expression& source, Use use)
    {
        if (source.isConstant() && !use.takesReals)
            return storeConstant(source.value);
        if (m_work > kMostWork)
            return kNone;
        Expression expression = source;
        replaceNames(expression, use);
        if (m_work > kMostWork) {
            fail(use, Message(UNSPOOL_TEXT("Schema", "With every use of a structure expanded the expressions have more "
                                                     "than 8,000,000 terms, which is the limit.")));
        }
        if (use.takesReals && !use.failed)
            turnIntoFloat(expression, use);
        if (use.failed)
            return kNone;
        foldConstants(expression);
        return store(std::move(expression));
    }

    ExpressionId store(Expression expression)
    {
        m_layout.expressions.push_back(std::move(expression));
        return static_cast<ExpressionId>(m_layout.expressions.size() - 1);
    }

    /// Nearly every expression is a width, so those are shared.
    ExpressionId storeConstant(i64 value)
    {
        if (static_cast<u64>(value) >= m_smallConstants.size())
            return store(Expression::constant(value));
        ExpressionId& shared = m_smallConstants[static_cast<std::size_t>(value)];
        if (shared == kNone)
            shared = store(Expression::constant(value));
        return shared;
    }

    void fail(Use& use, Message message)
    {
        use.failed = true;
        m_reporter.error(use.location, std::move(message));
    }

    void replaceNames(Expression& expression, Use& use)
    {
        ++m_work;
        if (expression.op == Op::Scaled || (expression.op == Op::WasRead && expression.operands[0].op == Op::Name))
            return replaceAboutElement(expression, use);
        if (use.isTime &&
            (expression.op == Op::Divide || expression.op == Op::Modulo || expression.op == Op::ShiftRight) &&
            expression.operands[0].op == Op::Name && m_work <= kMostWork)
            return replaceInDivision(expression, use);
        if (Expression* const name = nameBesideTexts(expression);
            name != nullptr && name->operands.empty() && m_work <= kMostWork) {
            if (!replaceNameBesideTexts(expression, *name, use))
                return;
        }
        const bool takesReals = std::exchange(use.takesReals, use.takesReals && !expression.isLeaf());
        for (Expression& operand : expression.operands)
            replaceNames(operand, use);
        use.takesReals = takesReals;
        if (expression.op == Op::Name && m_work <= kMostWork) {
            replaceName(expression, use);
        } else if (expression.op == Op::Index) {
            replaceIndex(expression, use);
        } else if (expression.op == Op::Text) {
            fail(use, Message(UNSPOOL_TEXT("Schema", "The text '%1' can only be compared with a string, by ==, !=, "
                                                     "pick() or a switch."),
                              expression.text));
        } else if (expression.op == Op::Parameter) {
            const auto [entry, isNew] = m_parameters.try_emplace(expression.text, kNone);
            if (isNew)
                entry->second = addDraft(m_layout.packet);
            expression.op = Op::Variable;
            expression.value = entry->second;
        }
    }

    void replaceInDivision(Expression& operation, Use& use)
    {
        for (Expression& index : operation.operands[0].operands)
            replaceNames(index, use);
        const std::vector<NodeId> writers = replaceName(operation.operands[0], use);
        replaceNames(operation.operands[1], use);
        if (use.failed || writers.empty())
            return;
        foldConstants(operation.operands[1]);
        const auto isUnsigned = [&](NodeId id) { return !isSigned(m_nodes[id].member->format.type); };
        const auto isWide = [&](NodeId id) { return m_sizes.constant(m_nodes[id].bits).value_or(64) % 64 == 0; };
        if (operation.operands[1].isConstant() && std::all_of(writers.begin(), writers.end(), isUnsigned) &&
            std::any_of(writers.begin(), writers.end(), isWide))
            divideAsUnsigned(operation);
    }

    /// False after an error.
    bool replaceNameBesideTexts(Expression& expression, Expression& name, Use& use)
    {
        const std::vector<NodeId> writers = replaceName(name, use, true);
        const auto isString = [&](NodeId id) { return m_nodes[id].shape == Node::Shape::String; };
        if (std::none_of(writers.begin(), writers.end(), isString))
            return name.op != Op::Name;
        try {
            for (const NodeId writer : writers)
                checkComparable(writer, writers.front(), use.node, name.text);
            lowerTextComparison(expression, *m_nodes[writers.front()].member);
            return true;
        } catch (const Error& error) {
            fail(use, error.message());
            return false;
        }
    }

    /// A variable holds only where its text lies in the packet, so one test must serve wherever it came from.
    void checkComparable(NodeId writer, NodeId first, NodeId user, const std::string& name) const
    {
        if (m_nodes[writer].shape != m_nodes[first].shape ||
            !storeTextAlike(*m_nodes[writer].member, *m_nodes[first].member)) {
            throw Error(Message(UNSPOOL_TEXT("Schema", "To be compared with a text, '%1' must be a string of one "
                                                       "charset, terminator and bit order in every case."),
                                name));
        }
        for (NodeId at = m_nodes[writer].parent; at != kNone; at = m_nodes[at].parent) {
            const Node& around = m_nodes[at];
            const bool isApart = at == m_layout.preamble || (around.member != nullptr && around.member->fillZero);
            if (isApart && (user <= at || user >= around.end)) {
                throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' lies in the preamble or in an element with "
                                                           "fill=\"zero\", so it can be compared only in there."),
                                    name));
            }
        }
    }

    /// For present() and scaled().
    void replaceAboutElement(Expression& call, Use& use)
    {
        Expression& operand = call.operands[0];
        const bool takesReals = std::exchange(use.takesReals, false);
        for (Expression& index : operand.operands)
            replaceNames(index, use);
        use.takesReals = true;
        const std::vector<NodeId> elements = m_work <= kMostWork ? replaceName(operand, use) : std::vector<NodeId>();
        use.takesReals = takesReals;
        if (use.failed || elements.empty()) {
            if (operand.isConstant())
                fail(use, Message(UNSPOOL_TEXT("Expression", "%1() takes the name of an element."),
                                  operatorOf(call.op).spelling));
            use.failed = true;
        } else if (call.op == Op::WasRead) {
            operand = Expression(operand.operands[0]);
            refusePreamble(elements.front(), use);
        } else if (elements.size() > 1) {
            failAsAmbiguous(operand.operands[0].text, use);
        } else if (const auto& meaning = m_nodes[elements.front()].member->meaning; meaning && meaning->calibration) {
            Expression calibrated = *meaning->calibration;
            replaceSelf(calibrated, operand.operands[0]);
            operand = std::move(calibrated);
        }
    }

    void replaceSelf(Expression& expression, const Expression& element)
    {
        ++m_work;
        if (expression.op == Op::Self && m_work <= kMostWork)
            expression = element;
        for (Expression& operand : expression.operands)
            replaceSelf(operand, element);
    }

    void failAsAmbiguous(const std::string& name, Use& use)
    {
        fail(use, Message(UNSPOOL_TEXT("Schema", "'%1' means several elements here, which may become real numbers in "
                                                 "different ways."),
                          name));
    }

    /// Packets know of the preamble only its values.
    void refusePreamble(NodeId element, Use& use)
    {
        if (element < m_layout.packet && use.node >= m_layout.packet) {
            fail(use, Message(UNSPOOL_TEXT("Schema", "'%1' lies in the preamble, so a packet can name it neither with "
                                                     "an index nor in present()."),
                              m_layout.path(element)));
        }
    }

    void replaceIndex(Expression& call, Use& use)
    {
        NodeId array = use.isPerItem ? use.node : m_nodes[use.node].parent;
        while (array != kNone && !m_nodes[array].isArray())
            array = m_nodes[array].parent;
        if (array == kNone)
            return fail(use, Message(UNSPOOL_TEXT("Schema", "index() needs an array around it.")));
        if (m_nodes[array].index == kNone)
            m_nodes[array].index = addDraft(m_nodes[array].parent);
        call = {Op::Variable, m_nodes[array].index};
    }

    std::vector<NodeId> replaceItemName(Expression& name, NodeId start, Use& use)
    try {
        m_work += m_nodes[start].end - start;
        const ItemPath path =
            followItemPath(m_layout, m_sizes, start, name.text,
                           [&](NodeId in, std::string_view word) { return findMember(in, word, kNone); });
        Search search{.takesReals = use.takesReals};
        takeValue(path.element, search);
        if (search.writers.empty())
            throw Error(search.refusal);
        refusePreamble(path.element, use);
        const NodeId scope = m_nodes[start].parent;
        const auto [entry, isNew] = m_itemDrafts.try_emplace({path.element, scope}, kNone);
        if (isNew)
            entry->second = addDraft(scope);
        name = Expression::unary(Op::Item, path.distance(std::move(name.operands)), entry->second);
        noteType(name, search.writers, use);
        return search.writers;
    } catch (const Error& error) {
        fail(use, error.message());
        return {};
    }

    /// Where reals are taken, puts a resolved name in the ToReal that says its type.
    void noteType(Expression& name, const std::vector<NodeId>& elements, Use& use)
    {
        if (!use.takesReals || elements.empty() || m_nodes[elements.front()].shape != Node::Shape::Number)
            return;
        // An integer's width does not matter, and only an unsigned one that may have 64 bits can look negative.
        const auto sourceOf = [&](NodeId id) {
            const NumberType type = m_nodes[id].member->format.type;
            const i64 bits = m_sizes.constant(m_nodes[id].bits).value_or(64);
            if (isReal(type))
                return realSource(type, static_cast<u32>(bits));
            return realSource(!isSigned(type) && bits % 64 == 0 ? NumberType::Unsigned : NumberType::Signed, 64);
        };
        const i64 source = sourceOf(elements.front());
        if (std::any_of(elements.begin(), elements.end(), [&](NodeId id) { return sourceOf(id) != source; }))
            return failAsAmbiguous(name.text, use);
        name = Expression::unary(Op::ToReal, std::move(name), source);
    }

    /// Returns the elements that it means.
    std::vector<NodeId> replaceName(Expression& name, Use& use, bool takesText = false)
    {
        std::string_view rest = name.text;
        const std::string_view first = withoutIndices(takeFirst(rest));
        const Node& user = m_nodes[use.node];
        const bool isIndexed = !name.operands.empty();
        const bool isOwn = use.seesItself && user.member->name == first && (!isIndexed || user.children.empty());
        const NodeId start = isOwn ? use.node : findEarlier(use.node, first);
        if (start == kNone) {
            replaceByConstant(name, use);
            return {};
        }
        if (isIndexed)
            return replaceItemName(name, start, use);
        Search search;
        search.takesText = takesText;
        search.takesReals = use.takesReals;
        descend(start, rest, isOwn, search);
        if (!search.refusal.empty()) {
            fail(use, std::move(search.refusal));
        } else if (search.writers.empty() && !search.inBrokenElement) {
            reportMissingPart(name.text, search, use);
        } else {
            const u32 draft = addDraft(isOwn ? start : m_nodes[start].parent);
            for (const NodeId writer : search.writers)
                addWriter(draft, writer);
            name.op = Op::Variable;
            name.value = draft;
            noteType(name, search.writers, use);
            return std::move(search.writers);
        }
        return {};
    }

    /// Calls `visit(structure, limit)` for the scopes around a node from the inside out, until it returns true.
    /// Members numbered below `limit` are the earlier ones.
    template <class Visit>
    void forEachScope(NodeId id, Visit visit) const
    {
        if (id == m_layout.packet && visit(id, kNone))
            return;
        for (NodeId at = id; m_nodes[at].parent != kNone; at = m_nodes[at].parent) {
            if (m_nodes[at].choice == nullptr && visit(m_nodes[at].parent, at))
                return;
        }
        if (m_layout.preamble != kNone && id >= m_layout.packet)
            visit(m_layout.preamble, kNone);
    }

    NodeId findEarlier(NodeId id, std::string_view name)
    {
        NodeId found = kNone;
        forEachScope(id, [&](NodeId structure, NodeId limit) {
            found = findMember(structure, name, limit);
            return found != kNone;
        });
        return found;
    }

    /// The last member of that name below `limit`.
    NodeId findMember(NodeId structure, std::string_view name, NodeId limit)
    {
        const Node& node = m_nodes[structure];
        const auto [entry, isNew] = m_memberNames.try_emplace(node.structure);
        for (u32 i = 0; isNew && i < node.children.size(); ++i)
            entry->second.emplace(node.structure->members[i].name, i);
        NodeId found = kNone;
        for (auto [at, end] = entry->second.equal_range(name); at != end; ++at) {
            const NodeId child = node.children[at->second];
            if (child < limit && (found == kNone || child > found))
                found = child;
        }
        return found;
    }

    void descend(NodeId id, std::string_view rest, bool isOwn, Search& search)
    {
        ++m_work;
        const Node& node = m_nodes[id];
        const std::string& name = node.member->name;
        if (node.shape == Node::Shape::Nothing) {
            search.inBrokenElement |= node.choice == nullptr;
        } else if (node.isArray() && !isOwn) {
            search.refusal =
                Message(UNSPOOL_TEXT("Schema", "'%1' is an array. Name one of its items, such as %1[0]."), name);
        } else if (rest.empty()) {
            takeValue(id, search);
        } else if (node.shape == Node::Shape::Switch) {
            for (const NodeId child : node.children)
                descend(child, rest, false, search);
        } else if (node.shape == Node::Shape::Structure) {
            const std::string_view part = takeFirst(rest);
            if (const NodeId child = findMember(id, part, kNone); child != kNone) {
                descend(child, rest, false, search);
            } else if (part.data() >= search.missing.data() || search.missing.empty()) {
                if (part.data() != search.missing.data())
                    search.lacking.clear();
                search.missing = part;
                search.lacking.push_back(id);
            }
        }
    }

    void takeValue(NodeId id, Search& search) const
    {
        const Node& node = m_nodes[id];
        const std::string& name = node.member->name;
        if (node.shape == Node::Shape::Structure || node.shape == Node::Shape::Switch) {
            search.refusal =
                Message(UNSPOOL_TEXT("Schema", "'%1' is no number. Name an element inside it, after a dot."), name);
        } else if (node.shape == Node::Shape::String && search.takesText) {
            search.writers.push_back(id);
        } else if (node.shape == Node::Shape::String) {
            search.refusal = Message(
                UNSPOOL_TEXT("Schema", "'%1' holds text. It can only be compared with a text in quotes."), name);
        } else if (node.shape != Node::Shape::Number) {
            search.refusal = Message(
                UNSPOOL_TEXT("Schema", "'%1' holds text or bytes. Expressions can name only integers and bools."),
                name);
        } else if (isReal(node.member->format.type) && !search.takesReals) {
            search.refusal =
                Message(UNSPOOL_TEXT("Schema", "'%1' is a float. Expressions can name only integers and bools."), name);
        } else {
            search.writers.push_back(id);
        }
    }

    void reportMissingPart(const std::string& name, const Search& search, Use& use)
    {
        Suggestion suggestion(search.missing);
        for (const NodeId structure : search.lacking) {
            if (m_reporter.isFull() || !suggestMembers(structure, kNone, suggestion))
                break;
        }
        fail(use, suggestion.after(Message(UNSPOOL_TEXT("Schema", "There is no element '%1'."), name)));
    }

    bool suggestMembers(NodeId structure, NodeId limit, Suggestion& suggestion)
    {
        for (const NodeId child : m_nodes[structure].children) {
            ++m_work;
            if (child < limit && !suggestion.consider(m_nodes[child].member->name))
                return false;
        }
        return true;
    }

    /// For a name that starts with no element's.
    void replaceByConstant(Expression& name, Use& use)
    {
        if (const std::string word = lowerCase(name.text); word == "true" || word == "false") {
            name = Expression::constant(word == "true" ? 1 : 0);
            return;
        }
        if (m_items.empty()) {
            for (const Enum& enumeration : m_layout.schema->enums) {
                for (const EnumItem& item : enumeration.items)
                    m_items[enumeration.name + '.' + item.name] = item.values.first;
            }
        }
        if (const auto item = m_items.find(name.text); item != m_items.end())
            name = Expression::constant(item->second);
        else
            fail(use, m_reporter.isFull() ? Message() : explainUnknown(name.text, use.node));
    }

    Message explainUnknown(const std::string& name, NodeId user)
    {
        std::string_view rest = name;
        const std::string_view first = withoutIndices(takeFirst(rest));
        Message message;
        Suggestion suggestion(first);
        forEachScope(user, [&](NodeId structure, NodeId limit) {
            const NodeId later = findMember(structure, first, kNone);
            if (later == kNone) {
                suggestMembers(structure, limit, suggestion);
            } else if (later == limit && later != user) {
                message = Message(UNSPOOL_TEXT("Schema", "'%1' is not finished here. Inside it, name its earlier "
                                                         "elements without '%1.' before them."),
                                  first);
            } else {
                message = Message(UNSPOOL_TEXT("Schema", "'%1' has not been read yet here. An expression can name "
                                                         "only earlier elements."),
                                  first);
            }
            return later != kNone;
        });
        if (!message.empty())
            return message;
        for (const Enum& enumeration : m_layout.schema->enums) {
            ++m_work;
            if (enumeration.name == first)
                return unknownItem(enumeration, rest);
            suggestion.consider(enumeration.name);
        }
        message = Message(UNSPOOL_TEXT("Schema", "There is no earlier element or enum '%1'."), first);
        if (const std::string path = pathAround(first, user); !path.empty())
            return Message(UNSPOOL_TEXT("Schema", "%1 It lies inside another: write '%2'."), message, path + name);
        return suggestion.after(message);
    }

    /// What leads to the nearest earlier element of that name, such as "header.". Empty if none is near.
    std::string pathAround(std::string_view name, NodeId user)
    {
        constexpr NodeId kFarthest = 2000;
        for (NodeId id = user; id-- > user - std::min(user, kFarthest);) {
            const Node& node = m_nodes[id];
            if (node.member == nullptr || node.choice != nullptr || node.end > user || node.member->name != name)
                continue;
            std::string path;
            NodeId outer = node.parent;
            for (; m_nodes[outer].member != nullptr && m_nodes[outer].end <= user; outer = m_nodes[outer].parent) {
                if (m_nodes[outer].choice == nullptr)
                    path.insert(0, m_nodes[outer].member->name + (m_nodes[outer].isArray() ? "[0]." : "."));
            }
            // One case of a switch cannot name another.
            if (m_nodes[outer].shape != Node::Shape::Switch)
                return path;
        }
        return {};
    }

    static Message unknownItem(const Enum& enumeration, std::string_view name)
    {
        Suggestion suggestion(name);
        for (const EnumItem& item : enumeration.items) {
            if (!suggestion.consider(item.name))
                break;
        }
        return suggestion.after(
            Message(UNSPOOL_TEXT("Schema", "The enum '%1' has no item '%2'."), enumeration.name, name));
    }

    u32 addDraft(NodeId scope)
    {
        const auto draft = static_cast<u32>(m_drafts.size());
        m_drafts.push_back({draft, scope});
        return draft;
    }

    u32 leaderOf(u32 draft)
    {
        while (m_drafts[draft].joinedTo != draft) {
            m_drafts[draft].joinedTo = m_drafts[m_drafts[draft].joinedTo].joinedTo;
            draft = m_drafts[draft].joinedTo;
        }
        return draft;
    }

    void addWriter(u32 draft, NodeId writer)
    {
        u32& written = m_nodes[writer].variable;
        if (written == kNone) {
            written = draft;
            return;
        }
        // Both scopes lie around a common writer, so the one with the lower number is the outer.
        const u32 kept = leaderOf(written);
        Draft& joined = m_drafts[leaderOf(draft)];
        m_drafts[kept].scope = std::min(m_drafts[kept].scope, joined.scope);
        joined.joinedTo = kept;
    }

    void addParameterWriters()
    {
        for (NodeId id = m_layout.packet; id < m_nodes.size() && !m_parameters.empty(); ++id) {
            const Node::Shape shape = m_nodes[id].shape;
            if (shape != Node::Shape::Number && shape != Node::Shape::Bytes && shape != Node::Shape::String)
                continue;
            if (const auto entry = m_parameters.find(m_nodes[id].member->parameter); entry != m_parameters.end())
                addWriter(entry->second, id);
        }
    }

    void numberVariables()
    {
        std::vector<u32> numbers(m_drafts.size(), kNone);
        for (u32 draft = 0; draft < m_drafts.size(); ++draft) {
            const u32 leader = leaderOf(draft);
            if (numbers[leader] == kNone) {
                numbers[leader] = static_cast<u32>(m_layout.variables.size());
                m_layout.variables.push_back({m_drafts[leader].scope, {}});
            }
            numbers[draft] = numbers[leader];
        }
        for (NodeId id = 0; id < m_nodes.size(); ++id) {
            if (u32& variable = m_nodes[id].variable; variable != kNone) {
                variable = numbers[variable];
                m_layout.variables[variable].writers.push_back(id);
            }
            if (u32& index = m_nodes[id].index; index != kNone)
                index = numbers[index];
        }
        for (const auto& [place, draft] : m_itemDrafts) {
            m_layout.variables[numbers[draft]] = {place.second, {place.first}, true};
            m_layout.itemVariables.emplace(place.first, numbers[draft]);
        }
        for (Expression& expression : m_layout.expressions)
            renumber(expression, numbers);
    }

    void renumber(Expression& expression, const std::vector<u32>& numbers) const
    {
        if (expression.op == Op::Item) {
            expression.value = numbers[static_cast<std::size_t>(expression.value)];
        } else if (expression.op == Op::Variable) {
            expression.value = numbers[static_cast<std::size_t>(expression.value)];
            // Messages show this text, and a parameter's key is not for people.
            const std::vector<NodeId>& writers = m_layout.variables[static_cast<std::size_t>(expression.value)].writers;
            if (!writers.empty() && m_nodes[writers.front()].member->parameter == expression.text)
                expression.text = m_layout.path(writers.front());
        }
        for (Expression& operand : expression.operands)
            renumber(operand, numbers);
    }

    Layout& m_layout;
    std::vector<Node>& m_nodes;
    Reporter& m_reporter;
    u64 m_work = 0;
    std::array<ExpressionId, 65> m_smallConstants{};
    std::vector<Draft> m_drafts;
    std::map<std::pair<NodeId, NodeId>, u32> m_itemDrafts; ///< By element and scope.
    FixedSizes m_sizes{m_layout};
    std::unordered_map<std::string, u32> m_parameters; ///< To drafts.
    std::unordered_map<std::string, i64> m_items;      ///< By `Enum.Item`.
    std::unordered_map<const Structure*, std::unordered_multimap<std::string_view, u32>> m_memberNames;
};

} // namespace

void resolveNames(Layout& layout, Reporter& reporter)
{
    NameResolver(layout, reporter).run();
}

} // namespace unspool
