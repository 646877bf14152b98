#include "effects/scene/preset/pairing.hpp"

#include <map>

#include "effects/kit/json/json_text.hpp"
#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

std::string nameOf(const Syntax& member) {
    return parseJson(member.key).get<std::string>();
}

/// Finds an object's members by key, as the reader does: exactly, or else in any style.
class MemberIndex {
public:
    explicit MemberIndex(const Outline& object) {
        for (const Outline& member : object.children) members_.emplace(member.key, &member);
        for (const Outline& member : object.children) members_.emplace(foldName(member.key), &member);
    }

    [[nodiscard]] const Outline* find(const std::string& key) const {
        auto found = members_.find(key);
        if (found == members_.end()) found = members_.find(foldName(key));
        return found == members_.end() ? nullptr : found->second;
    }

private:
    std::map<std::string, const Outline*> members_;
};

/// Where a curve's key was typed to be.
double placeOfKey(const Syntax& key) {
    for (const Syntax& member : key.children) {
        if (const std::string name = foldName(nameOf(member)); name != "time" && name != "at") continue;
        const Json place = parseJson(member.value);
        if (place.is_number()) return place.get<double>();
        if (place.is_string()) return parseNumber(place.get<std::string>()).value_or(0);
    }
    return 0;
}

/// What tells an item from the others after its list has been edited.
std::string identityOf(const Outline& item) {
    const Outline* telling = &item;
    for (const char* key : {"position", "file", "at", "time", "name", "id"}) {
        if (const Outline* member = item.find(key)) telling = member;
    }
    return telling->whole().dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

}  // namespace

std::vector<Pairing> pairMembers(const Pairing& object, Need least) {
    const MemberIndex then(*object.then);
    const MemberIndex now(*object.now);
    std::vector<Pairing> typed;
    std::map<const Outline*, std::size_t> places;
    for (const Syntax& member : object.typed->children) {
        Pairing pairing{&member, then.find(nameOf(member))};
        const std::string key = pairing.then != nullptr ? pairing.then->key : nameOf(member);
        pairing.now = now.find(key);
        if (pairing.now != nullptr && pairing.then != nullptr && pairing.now->key != key)
            pairing.now = nullptr;
        if (pairing.now != nullptr && !places.emplace(pairing.now, typed.size()).second)
            pairing.now = nullptr;
        typed.push_back(pairing);
    }

    // A new last member would change the comma on the line above it too, so it goes before the last one.
    const bool lastHasLine =
        !typed.empty() && typed.back().typed->before.find('\n') != std::string_view::npos;
    std::vector<std::vector<Pairing>> added(typed.size() + 1);
    std::size_t place = 0;
    for (const Outline& member : object.now->children) {
        if (const auto found = places.find(&member); found != places.end()) {
            place = found->second + 1;
        } else if (member.need >= least) {
            const bool early = place == typed.size() && lastHasLine && member.key != "files";
            added[early ? place - 1 : place].push_back({.now = &member});
        }
    }
    std::vector<Pairing> all;
    for (std::size_t i = 0; i < added.size(); ++i) {
        all.insert(all.end(), added[i].begin(), added[i].end());
        if (i < typed.size()) all.push_back(typed[i]);
    }
    return all;
}

std::vector<Pairing> pairItems(const Pairing& list) {
    std::multimap<double, const Syntax*> sorted;  // As the reader sorts a curve's keys.
    const bool curve = list.then->sorted;
    for (const Syntax& item : list.typed->children)
        sorted.emplace(curve && item.isObject() ? placeOfKey(item) : 0, &item);
    std::vector<Pairing> old;
    std::multimap<std::string, std::size_t> byIdentity;
    for (const auto& [place, item] : sorted) {
        const Outline& then = list.then->children[old.size()];
        byIdentity.emplace(identityOf(then), old.size());
        old.push_back({item, &then});
    }

    std::vector<Pairing> items(list.now->children.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string identity = identityOf(list.now->children[i]);
        const auto found = byIdentity.lower_bound(identity);
        if (found == byIdentity.end() || found->first != identity) continue;
        items[i] = std::exchange(old[found->second], {});
        byIdentity.erase(found);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        // An item that was edited where it stands is the same item.
        if (items[i].typed == nullptr && i < old.size()) items[i] = std::exchange(old[i], {});
        items[i].now = &list.now->children[i];
    }
    std::ranges::copy_if(old, std::back_inserter(items),
                         [](const Pairing& gone) { return gone.typed != nullptr; });
    return items;
}

}  // namespace arclight
