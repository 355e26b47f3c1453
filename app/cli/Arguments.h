#pragma once

#include "app/cli/Command.h"
#include "decoder/base/Units.h"

#include <QCommandLineParser>

#include <span>
#include <string>

namespace unspool::cli {

/// The words after a command's name. Whatever is wrong with them throws UsageError.
class Arguments {
public:
    Arguments(const Command& command, std::span<char* const> words);

    bool has(const QString& option) const { return m_options.contains(option) && m_parser.isSet(option); }
    void require(const QString& option) const;
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }

    std::string operand(int index) const { return path(m_parser.positionalArguments().at(index)); }
    /// The operands from `index` on. A last operand named STREAM may be given several times.
    std::vector<std::string> operandsFrom(int index) const;
    /// A word's own bytes, since a file's name need not be valid text.
    std::string path(const QString& word) const;

    // These give `absent` where the option is not set.
    u64 number(const QString& option, u64 least, u64 most, u64 absent = 0) const;
    /// Bytes, with K, M, G or T for powers of 1024.
    u64 size(const QString& option, u64 least, u64 most = u64{1} << 62, u64 absent = 0) const;

    /// The index of one of an option's values among those allowed.
    static int choice(const QString& option, const QString& value, const QStringList& allowed);
    static UsageError notAmong(const QString& option, const QString& value, const QStringList& allowed);

private:
    QCommandLineParser m_parser;
    QStringList m_options{"help"}; ///< All that the command takes.
    std::span<char* const> m_words;
};

} // namespace unspool::cli
