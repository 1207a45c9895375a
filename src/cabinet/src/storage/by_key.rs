//! A map from text, in order of key.
//!
//! A `BTreeMap` is compiled afresh for every type of value, which adds over a kilobyte to the
//! download each time. This boxes its values, so all of storage's maps use the same code.

use std::any::Any;
use std::collections::BTreeMap;
use std::marker::PhantomData;

const ONE_TYPE: &str = "a map takes only values of its own type";

pub(super) struct ByKey<V> {
    boxes: BTreeMap<String, Box<dyn Any>>,
    value_type: PhantomData<V>,
}

impl<V> Default for ByKey<V> {
    fn default() -> Self {
        Self { boxes: BTreeMap::new(), value_type: PhantomData }
    }
}

impl<V: 'static> ByKey<V> {
    pub fn contains_key(&self, key: &str) -> bool {
        self.boxes.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<&V> {
        self.boxes.get(key).map(|value| value.downcast_ref().expect(ONE_TYPE))
    }

    pub fn get_or_insert_with(&mut self, key: &str, make: impl FnOnce() -> V) -> &mut V {
        if !self.contains_key(key) {
            self.insert(key.into(), make());
        }
        self.boxes.get_mut(key).and_then(|value| value.downcast_mut()).expect(ONE_TYPE)
    }

    pub fn insert(&mut self, key: String, value: V) {
        self.boxes.insert(key, Box::new(value));
    }

    pub fn remove(&mut self, key: &str) -> Option<V> {
        self.boxes.remove(key).map(unboxed)
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.boxes.keys()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&String, &V)> {
        self.boxes.iter().map(|(key, value)| (key, value.downcast_ref().expect(ONE_TYPE)))
    }

    pub fn into_pairs(self) -> impl Iterator<Item = (String, V)> {
        self.boxes.into_iter().map(|(key, value)| (key, unboxed(value)))
    }
}

fn unboxed<V: 'static>(value: Box<dyn Any>) -> V {
    *value.downcast().expect(ONE_TYPE)
}
