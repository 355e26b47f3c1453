#pragma once

#include "decoder/guess/Guess.h"

#include <QByteArray>
#include <QList>

#include <random>

namespace unspool {

/// A recording that a test puts together, with the places of its packets.
struct Made {
    QByteArray bytes;
    QList<u64> starts;

    void add(const QByteArray& packet);
    QByteArray noise(qsizetype size);
    int between(int least, int most);

    Guesses guess(const GuessOptions& options = {}) const;
    /// The best guess's schema, or nothing.
    QString schema() const;
    /// Where the decoder finds packets with a schema, which must give no warning.
    QList<u64> startsBy(const QString& schema) const;

private:
    std::mt19937 m_random{1}; // NOLINT(cert-msc32-c, cert-msc51-cpp): tests must repeat
};

QByteArray big(u64 value, int bytes);
QByteArray little(u64 value, int bytes);
/// Bit by bit, from the top.
u64 plainCrc(const QByteArray& bytes, int width, u64 polynomial, u64 initial);

} // namespace unspool
