#pragma once

#include "tests/decoder/frames/FrameWriters.h"

#include <map>
#include <string>

class QObject;

namespace unspool::frames {

/// How many seeds a property test tries. UNSPOOL_SEED_COUNT asks for more.
u64 seeds();

/// What a chain of carriers made of a file.
struct Outcome {
    Pieces units;
    std::vector<std::string> channels; ///< Like the next, by unit.
    QList<i64> times;
    u64 lost = 0; ///< By all the carriers.
    std::map<std::string, u64> counts;

    Pieces of(const std::string& channel) const;
    u64 count(const std::string& cause) const { return counts.contains(cause) ? counts.at(cause) : 0; }
};

/// Throws unless threads, chunks and growth all give the same.
Outcome unwrap(const Bytes& file, const std::string& via);
bool knowsDate(const Bytes& file, const std::string& via);
/// Both are spelt as for `--via`, and are empty if there is nothing.
std::string proposalFor(const Bytes& file, const std::string& outer = "");
std::string recognised(const Bytes& file);

// The classes of FramesTest.
QObject* newChapter10Test();
QObject* newDamageTest();
QObject* newSerialLinkTest();
QObject* newSpaceLinkTest();
QObject* newTransportStreamTest();

} // namespace unspool::frames
