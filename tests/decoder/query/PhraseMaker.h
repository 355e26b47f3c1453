#pragma once

#include "decoder/generate/Random.h"
#include "tests/decoder/query/Phrase.h"

namespace unspool::oracle {

/// Makes random filters and terms over a recording's fields. Their constants come from its values, so that they tell
/// packets apart. Each statement draws at most once, as compilers order a call's arguments differently.
class PhraseMaker {
public:
    PhraseMaker(const Recording& recording, u64 seed) : m_recording(recording), m_random(seed) {}

    Phrase filter(int depth = 2);
    /// It may go through the items of one field.
    Phrase term();
    /// It has at most one value in a packet.
    Phrase loneTerm(int depth = 1);

    /// Null where the recording has none that is wanted.
    const Field* pick(const std::function<bool(const Field&)>& isWanted);
    Phrase valueOf(const Field& field, bool raw);

private:
    /// The lists that one comparison has so far, and how many it may have.
    struct Room {
        std::size_t mostLists = 0;
        std::vector<const Field*> lists;

        bool admits(const Field& field) const;
    };

    template <class Choice>
    Choice any(const std::vector<Choice>& choices)
    {
        return choices[m_random.below(choices.size())];
    }
    std::string any(std::initializer_list<const char*> words) { return any(std::vector(words)); }

    Phrase number(int depth, Room& room);
    Phrase leaf(Room& room);
    Phrase reduced();
    Phrase constant();
    Phrase constantNear(const Phrase& phrase);
    Phrase itemTest(int depth);
    Phrase testOf(const Phrase& subject);
    std::optional<Phrase> testOfText();

    const Recording& m_recording;
    generate::Random m_random;
};

} // namespace unspool::oracle
