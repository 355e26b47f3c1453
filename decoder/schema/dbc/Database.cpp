#include "decoder/schema/dbc/Database.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/dbc/Scanner.h"
#include "decoder/schema/foreign/Tag.h"

#include <charconv>
#include <deque>
#include <map>
#include <unordered_map>

namespace unspool::dbc {
namespace {

constexpr u32 kLastExtendedId = 0x1FFF'FFFF;
/// Holds the signals that belong to no message.
constexpr std::string_view kUnsentMessage = "VECTOR__INDEPENDENT_SIG_MSG";
constexpr std::string_view kJ1939Format = "J1939PG";
constexpr std::size_t kUsualJ1939Format = 3;

/// Some files leave the flag out where an id is too large to be a standard one.
u32 flagged(u32 id)
{
    return id > kLastStandardId ? id | kExtendedFlag : id;
}

/// Empty for 0 to 0, which stands for no limits. An end that no double holds stays open.
std::string rangeBetween(std::string_view low, std::string_view high)
{
    const std::optional<double> least = realIn(low);
    const std::optional<double> most = realIn(high);
    if (least == most ? least.value_or(0) == 0 : least && most && *least > *most)
        return {};
    // An integer stays as it is, since a double may not hold it.
    const auto spelt = [&](std::string_view numeral, std::optional<double> value) {
        const bool isExact = least != most && numeral.find_first_not_of("0123456789", 1) == std::string_view::npos;
        return !value                                              ? std::string()
               : isExact && numeral[0] != '+' && numeral[0] != '.' ? std::string(numeral)
                                                                   : realText(*value);
    };
    return spelt(low, least) + ".." + spelt(high, most);
}

class Parser {
public:
    Parser(std::string_view text, u32 file, Reporter& reporter) : m_scanner(text, file), m_reporter(reporter) {}

    std::vector<CanMessage> parse()
    {
        // A statement may stand before the message or the table that it is about.
        const Scanner start = m_scanner;
        readAll(&Parser::readDeclaration);
        m_scanner = start;
        readAll(&Parser::readDetail);
        for (CanMessage& message : m_messages)
            message.isJ1939 = isJ1939(message.id);
        return {std::make_move_iterator(m_messages.begin()), std::make_move_iterator(m_messages.end())};
    }

private:
    void readAll(void (Parser::*read)(std::string_view keyword))
    {
        while (m_scanner.findStatement()) {
            m_start = m_scanner.location();
            const std::string_view keyword = m_scanner.keyword();
            m_cost = {};
            m_atStake = nullptr;
            try {
                // The file opens with a list of bare keywords.
                if (keyword.empty() || !m_scanner.isAtStatementEnd())
                    (this->*read)(keyword);
            } catch (const Fault& fault) {
                warn(fault.location, fault.message);
            }
            if (keyword.empty() || keyword == "BO_" || keyword == "SG_")
                m_scanner.skipLine();
            else
                m_scanner.skipStatement();
        }
    }

    void warn(Location location, const Message& cause)
    {
        if (m_atStake != nullptr) {
            m_atStake->isBroken = true;
            m_cost = Message(UNSPOOL_TEXT("Dbc", "The signal '%1' is left out."), m_atStake->name);
        }
        if (m_cost.empty())
            m_cost = Message(UNSPOOL_TEXT("Dbc", "The statement is passed over."));
        m_reporter.warning(location, Message(UNSPOOL_TEXT("Definition", "%1 %2"), cause, m_cost));
    }

    void count()
    {
        if (++m_parts > kMostElements)
            throw Error(Message(UNSPOOL_TEXT(
                "Dbc", "There are more than 1,000,000 messages, signals and labels, which is the limit.")));
    }

    void readDeclaration(std::string_view keyword)
    {
        if (keyword == "BO_") {
            readMessage();
        } else if (keyword == "SG_") {
            readSignal();
        } else if (keyword == "VAL_TABLE_") {
            const std::string_view name = m_scanner.name();
            std::shared_ptr<ValueTable> table = readLabels();
            table->name = name;
            m_tables[name] = std::move(table);
        } else if (keyword == "CM_") {
            skipComment();
        } else if (keyword.empty()) {
            // It may be meant to open a message, whose signals must not go to the one before.
            m_message = nullptr;
            m_isInUnreadMessage = false;
            m_scanner.expected(Message(UNSPOOL_TEXT("Dbc", "a keyword such as BO_ or SG_")));
        }
    }

    void readDetail(std::string_view keyword)
    {
        if (keyword == "CM_")
            readComment();
        else if (keyword == "VAL_")
            readValues();
        else if (keyword == "SIG_VALTYPE_")
            readValueType();
        else if (keyword == "SG_MUL_VAL_")
            readMultiplexing();
        else if (keyword == "BA_")
            readAttribute();
        else if (keyword == "BA_DEF_")
            readFrameFormats();
        else if (keyword == "BA_DEF_DEF_")
            readDefault();
    }

    void readMessage()
    {
        m_message = nullptr;
        m_isInUnreadMessage = true;
        m_cost = Message(UNSPOOL_TEXT("Dbc", "The message is left out."));
        const u32 written = m_scanner.natural();
        CanMessage message{.id = flagged(written), .name = std::string(m_scanner.name()), .location = m_start};
        m_scanner.sign(":");
        if (message.name == kUnsentMessage)
            return;
        m_cost = Message(UNSPOOL_TEXT("Definition", "The message '%1' is left out."), message.name);
        if ((message.id & ~kExtendedFlag) > kLastExtendedId)
            throw Fault(m_start,
                        Message(UNSPOOL_TEXT("Dbc", "The id %1 has more than the 29 bits of a CAN id."), written));
        count();
        m_message = &m_messages.emplace_back(std::move(message));
        m_messagesById.try_emplace(m_message->id, m_message);
    }

    void readSignal()
    {
        if (m_message == nullptr && m_isInUnreadMessage)
            return;
        Signal signal{.name = std::string(m_scanner.name()), .location = m_start};
        if (m_message == nullptr) {
            m_cost = Message(UNSPOOL_TEXT("Dbc", "The signal '%1' is left out."), signal.name);
            throw Fault(m_start, Message(UNSPOOL_TEXT("Dbc", "No BO_ line comes right before this line.")));
        }
        count();
        m_signalNumbers.try_emplace({m_message, signal.name}, m_message->signalList.size());
        m_atStake = &m_message->signalList.emplace_back(std::move(signal));
        if (!m_scanner.accept(':')) {
            readMultiplexerMark(*m_atStake);
            m_scanner.sign(":");
        }
        readEncoding(*m_atStake);
    }

    /// `M`, `m3` or `m3M`. A bare `m` is a common slip for `M`.
    void readMultiplexerMark(Signal& signal)
    {
        Scanner before = m_scanner;
        std::string_view mark = m_scanner.isAtDigit() ? "?" : m_scanner.name();
        signal.isMultiplexer = mark.ends_with('M') || mark == "m";
        mark.remove_suffix(signal.isMultiplexer ? 1 : 0);
        if (mark.empty())
            return;
        i64 value = 0;
        const char* const end = mark.data() + mark.size();
        if (mark[0] != 'm' || std::from_chars(mark.data() + 1, end, value) != std::from_chars_result{end, {}})
            before.expected(Message(UNSPOOL_TEXT("Dbc", "':', or a multiplexer's mark such as M or m3")));
        signal.sentFor = {{value, value}};
    }

    void readEncoding(Signal& signal)
    {
        signal.startBit = m_scanner.natural();
        m_scanner.sign("|");
        signal.bits = m_scanner.natural();
        m_scanner.sign("@");
        signal.isMotorola = m_scanner.sign("01") == '0';
        signal.isSigned = m_scanner.sign("+-") == '-';
        m_scanner.sign("(");
        signal.factor = m_scanner.real();
        m_scanner.sign(",");
        signal.offset = m_scanner.real();
        m_scanner.sign(")");
        // No value depends on the rest.
        m_atStake = nullptr;
        m_cost = Message(UNSPOOL_TEXT("Dbc", "The rest of the line is passed over."));
        m_scanner.sign("[");
        const std::string_view low = m_scanner.numeral();
        m_scanner.sign("|");
        const std::string_view high = m_scanner.numeral();
        m_scanner.sign("]");
        signal.range = rangeBetween(low, high);
        signal.unit = m_scanner.lastTextOfLine();
    }

    std::shared_ptr<ValueTable> readLabels()
    {
        auto table = std::make_shared<ValueTable>(ValueTable{.location = m_start});
        while (!m_scanner.isAtStatementEnd()) {
            const i64 value = m_scanner.integer();
            count();
            if (std::string label = m_scanner.text(); !label.empty())
                table->labels.emplace_back(value, std::move(label));
        }
        return table;
    }

    /// Files keep statements about messages and signals that they no longer have, so these two may give null.
    CanMessage* takeMessage()
    {
        const auto found = m_messagesById.find(flagged(m_scanner.natural()));
        return found == m_messagesById.end() ? nullptr : found->second;
    }

    Signal* takeSignalOf(CanMessage* message)
    {
        const auto found = m_signalNumbers.find({message, std::string(m_scanner.name())});
        return found == m_signalNumbers.end() ? nullptr : &message->signalList[found->second];
    }

    /// Its text may hold what looks like statements.
    void skipComment()
    {
        while (!m_scanner.isAtQuote())
            m_scanner.name();
        m_scanner.lastText();
    }

    void readComment()
    {
        const std::string_view subject = m_scanner.isAtQuote() ? "" : m_scanner.name();
        CanMessage* const message =
            (subject == "BO_" || subject == "SG_") && m_scanner.isAtDigit() ? takeMessage() : nullptr;
        Signal* const signal = subject == "SG_" && !m_scanner.isAtQuote() ? takeSignalOf(message) : nullptr;
        if (signal != nullptr)
            signal->comment = m_scanner.lastText();
        else if (message != nullptr && subject == "BO_")
            message->comment = m_scanner.lastText();
        else
            skipComment();
    }

    void readValues()
    {
        // Those of an environment variable have no id.
        Signal* const signal = m_scanner.isAtDigit() ? takeSignalOf(takeMessage()) : nullptr;
        if (signal == nullptr || m_scanner.isAtStatementEnd())
            return;
        Scanner ahead = m_scanner;
        const auto table = ahead.accept('-') ? m_tables.end() : m_tables.find(ahead.name());
        signal->values = table != m_tables.end() && ahead.isAtStatementEnd() ? table->second : readLabels();
    }

    void readValueType()
    {
        m_atStake = takeSignalOf(takeMessage());
        m_scanner.accept(':');
        Scanner before = m_scanner;
        const u32 type = m_scanner.natural();
        if (type > 2)
            before.expected(Message(UNSPOOL_TEXT("Dbc", "a decimal number from 0 to %1"), 2));
        if (m_atStake != nullptr)
            m_atStake->isFloat = type != 0;
    }

    void readMultiplexing()
    {
        m_atStake = takeSignalOf(takeMessage());
        if (m_atStake == nullptr)
            return;
        Signal& signal = *m_atStake;
        const std::string_view multiplexer = m_scanner.name();
        if (signal.multiplexer.empty()) {
            signal.multiplexer = multiplexer;
            signal.sentFor.clear();
        } else if (signal.multiplexer != multiplexer) {
            throw Fault(m_start, Message(UNSPOOL_TEXT("Dbc", "Its multiplexer is '%1' already."), signal.multiplexer));
        }
        do {
            const i64 first = m_scanner.integer();
            m_scanner.sign("-");
            const i64 last = m_scanner.integer();
            count();
            signal.sentFor.push_back({std::min(first, last), std::max(first, last)});
            m_scanner.accept(',');
        } while (!m_scanner.isAtStatementEnd());
    }

    void readAttribute()
    {
        const std::string name = m_scanner.text();
        if (name == "ProtocolType") {
            m_protocol = m_scanner.text();
        } else if (name == "VFrameFormat" && m_scanner.name() == "BO_") {
            const u32 id = flagged(m_scanner.natural());
            m_formats[id] = takeFormat();
        } else if (name == "SystemMessageLongSymbol" && m_scanner.name() == "BO_") {
            if (CanMessage* const message = takeMessage())
                message->longName = m_scanner.text();
        } else if (name == "SystemSignalLongSymbol" && m_scanner.name() == "SG_") {
            if (Signal* const signal = takeSignalOf(takeMessage()))
                signal->longName = m_scanner.text();
        }
    }

    void readFrameFormats()
    {
        if (m_scanner.isAtQuote() || m_scanner.name() != "BO_" || m_scanner.text() != "VFrameFormat" ||
            m_scanner.name() != "ENUM")
            return;
        m_j1939Format.reset();
        for (std::size_t number = 0; !m_scanner.isAtStatementEnd(); ++number, m_scanner.accept(',')) {
            if (m_scanner.text() == kJ1939Format)
                m_j1939Format = number;
        }
    }

    void readDefault()
    {
        const std::string name = m_scanner.text();
        if (name == "VFrameFormat")
            m_isJ1939ByDefault = takeFormat();
        else if (name == "ProtocolType" && !m_protocol)
            m_protocol = m_scanner.text();
    }

    /// Whether a frame format, by its name or number, is J1939's.
    bool takeFormat()
    {
        return m_scanner.isAtQuote() ? m_scanner.text() == kJ1939Format : m_scanner.natural() == m_j1939Format;
    }

    bool isJ1939(u32 id) const
    {
        if ((id & kExtendedFlag) == 0)
            return false;
        const auto stated = m_formats.find(id);
        return stated != m_formats.end() ? stated->second
                                         : m_isJ1939ByDefault || lowerCase(m_protocol.value_or("")) == "j1939";
    }

    Scanner m_scanner;
    Reporter& m_reporter;
    std::deque<CanMessage> m_messages;
    std::unordered_map<u32, CanMessage*> m_messagesById;
    std::map<std::pair<const CanMessage*, std::string>, std::size_t> m_signalNumbers;
    std::unordered_map<std::string_view, std::shared_ptr<const ValueTable>> m_tables;
    u64 m_parts = 0;

    CanMessage* m_message = nullptr; ///< That signals go to.
    bool m_isInUnreadMessage = false;

    // Of the statement that is being read: where it starts, and what a fault costs.
    Location m_start;
    Message m_cost;
    Signal* m_atStake = nullptr;

    std::optional<std::string> m_protocol;
    std::optional<std::size_t> m_j1939Format = kUsualJ1939Format;
    bool m_isJ1939ByDefault = false;
    std::unordered_map<u32, bool> m_formats; ///< By id, whether the format that is stated is J1939's.
};

} // namespace

std::vector<CanMessage> parseDatabase(std::string_view text, u32 file, Reporter& reporter)
{
    return Parser(text, file, reporter).parse();
}

} // namespace unspool::dbc
